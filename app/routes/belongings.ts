import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from "@remix-run/node";
import { currentCartOwner } from "~/web/guards";
import { makeChange } from "~/web/storefront/changes";
import { cartAndWishlistOf } from "~/web/storefront/visitor";

// The shop's own pages call this to change the cart and wishlist without loading anything else.

export async function loader({ request }: LoaderFunctionArgs) {
  const cartAndWishlist = cartAndWishlistOf(await currentCartOwner(request));
  return json({ cartAndWishlist }, { headers: { "Cache-Control": "private, no-store" } });
}

export async function action({ request }: ActionFunctionArgs) {
  const { cartOwner, headers, outcome } = await makeChange(request);
  return json({ ...outcome, cartAndWishlist: cartAndWishlistOf(cartOwner) }, { headers });
}
