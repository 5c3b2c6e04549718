import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from "@remix-run/node";
import { currentCartOwner } from "~/web/guards";
import { makeChange } from "~/web/storefront/changes";
import { cartAndWishlistOf } from "~/web/storefront/visitor";

// The shop's own pages call this to change the cart and wishlist without loading anything else.
// Its address and its `belongings` field are released, and so keep that spelling.

export async function loader({ request }: LoaderFunctionArgs) {
  const belongings = cartAndWishlistOf(await currentCartOwner(request));
  return json({ belongings }, { headers: { "Cache-Control": "private, no-store" } });
}

export async function action({ request }: ActionFunctionArgs) {
  const { cartOwner, headers, outcome } = await makeChange(request);
  return json({ ...outcome, belongings: cartAndWishlistOf(cartOwner) }, { headers });
}
