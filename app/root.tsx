import "~/styles/fonts.css";
import "~/styles/tokens.css";
import "~/styles/base.css";
import { json, type LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData, useLocation } from "@remix-run/react";
import { useState } from "react";
import { ConnectionNotice } from "~/components/connection/notice";
import { Document } from "~/components/document";
import { ErrorPage } from "~/components/error-page";
import { Lite } from "~/components/lite";
import { MediaUrl } from "~/components/ui/picture";
import { Toasts } from "~/components/ui/toasts";
import { getSettings } from "~/domain/settings";
import { pageTitle } from "~/lib/page-title";
import { wantsLite } from "~/web/lite";
import { shopLook } from "~/web/look";
import { takeNotice } from "~/web/notices";
import { shared } from "~/web/sharing";
import { shop } from "~/workflows/shop";

const branding = () => ({ shopName: getSettings("shop").name, look: shopLook() });

export async function loader({ request, context }: LoaderFunctionArgs) {
  const { notice, headers } = await takeNotice(request);
  const { mode, mediaUrl } = shop().config;
  const isLite = wantsLite(request.headers.get("Cookie"), request.headers.get("Save-Data"));
  return json(
    { notice, mediaUrl, isLite, isDemo: mode === "demo", ...shared(context, branding) },
    { headers },
  );
}

export const meta = pageTitle();

export default function App() {
  const { notice, mediaUrl, isDemo, look, ...first } = useLoaderData<typeof loader>();
  // A page that was loaded with its scripts keeps them, whatever the browser asks for later.
  const [isLite] = useState(first.isLite);
  const { pathname } = useLocation();
  return (
    <Lite.Provider value={isLite}>
      <Document isDemo={isDemo} look={look}>
        <MediaUrl.Provider value={mediaUrl}>
          <Toasts notice={notice} page={pathname}>
            <Outlet />
          </Toasts>
          <ConnectionNotice />
        </MediaUrl.Provider>
      </Document>
    </Lite.Provider>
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
