import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { Header } from "~/components/shop/header";
import { viewCart } from "~/domain/cart/view";
import { getSettings } from "~/domain/settings";
import { currentShopper, currentUser } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  const user = await currentUser(request);
  return {
    shopName: getSettings("shop").name,
    user: user && { role: user.role },
    cart: viewCart(await currentShopper(request)),
  };
}

export default function Shop() {
  const { shopName, user, cart } = useLoaderData<typeof loader>();
  return (
    <>
      <Header shopName={shopName} user={user} itemCount={cart.itemCount} />
      <main id="main">
        <Outlet />
      </main>
    </>
  );
}
