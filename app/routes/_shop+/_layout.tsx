import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData, type ShouldRevalidateFunction } from "@remix-run/react";
import { Shell } from "~/components/shell/shell";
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

/** Browsing changes nothing here, while any other page may show or have changed the cart. */
export const shouldRevalidate: ShouldRevalidateFunction = (change) => {
  const { currentUrl, nextUrl, formMethod = "GET" } = change;
  const isBrowsing = (url: URL) => /^\/($|collections\/|product\/)/.test(url.pathname);
  return formMethod.toUpperCase() !== "GET" || !isBrowsing(currentUrl) || !isBrowsing(nextUrl);
};

export default function Shop() {
  return (
    <Shell {...useLoaderData<typeof loader>()}>
      <Outlet />
    </Shell>
  );
}
