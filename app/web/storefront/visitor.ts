import { viewCart } from "~/domain/cart/view";
import { wishedIds } from "~/domain/cart/wishlist";
import type { CartAndWishlist } from "~/lib/buying/cart-changes";
import type { CartOwner } from "~/lib/users";
import type { Visitor } from "~/lib/visitor";
import { currentCartOwner, currentUser } from "../guards";

export function cartAndWishlistOf(cartOwner: CartOwner | null): CartAndWishlist {
  return { cart: viewCart(cartOwner, { withHints: true }), wished: wishedIds(cartOwner) };
}

export async function currentVisitor(request: Request): Promise<Visitor> {
  const user = await currentUser(request);
  const cartOwner = user ? { userId: user.id } : await currentCartOwner(request);
  return { role: user?.role ?? null, ...cartAndWishlistOf(cartOwner) };
}
