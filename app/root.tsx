import "~/styles/fonts.css";
import "~/styles/tokens.css";
import "~/styles/base.css";
import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { Document } from "~/components/document";
import { ErrorPage } from "~/components/error-page";
import { MediaUrl } from "~/components/ui/picture";
import { Toasts } from "~/components/ui/toasts";
import { getSettings } from "~/domain/settings";
import { pageTitle } from "~/lib/page-title";
import { takeNotice } from "~/web/notices";
import { shop } from "~/workflows/shop";

export async function loader({ request }: LoaderFunctionArgs) {
  const { notice, headers } = await takeNotice(request);
  const { mode, mediaUrl } = shop().config;
  return json(
    { notice, mediaUrl, isDemo: mode === "demo", shopName: getSettings("shop").name },
    { headers },
  );
}

export const meta = pageTitle();

export default function App() {
  const { notice, mediaUrl, isDemo } = useLoaderData<typeof loader>();
  return (
    <Document isDemo={isDemo}>
      <MediaUrl.Provider value={mediaUrl}>
        <Toasts notice={notice}>
          <Outlet />
        </Toasts>
      </MediaUrl.Provider>
    </Document>
  );
}

export function ErrorBoundary() {
  return (
    <Document>
      <main id="main">
        <ErrorPage />
      </main>
    </Document>
  );
}
