import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { Shell } from "~/components/shell/shell";
import { shouldReloadShell, useStayingCurrent } from "~/components/shell/staying-current";
import { getSettings } from "~/domain/settings";
import { navigation } from "~/domain/storefront/navigation";
import { shared } from "~/web/sharing";
import { currentVisitor } from "~/web/storefront/visitor";

function surroundings() {
  const { name, tagline, logo, email, phone, whatsapp, address, preloader } = getSettings("shop");
  return {
    shop: { name, tagline, logo, email, phone, whatsapp, address, preloader },
    navigation: navigation(),
  };
}

export async function loader({ request, context }: LoaderFunctionArgs) {
  return { ...shared(context, surroundings), visitor: await currentVisitor(request) };
}

export const shouldRevalidate = shouldReloadShell;

export default function Shop() {
  const loaded = useLoaderData<typeof loader>();
  useStayingCurrent(loaded);
  return (
    <Shell {...loaded}>
      <Outlet />
    </Shell>
  );
}
