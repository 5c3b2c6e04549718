import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { carts, wishlistItems } from "~/db/schema";
import { pricedVariant } from "../catalogue/priced-variants";
import { endHolds } from "../stock/holds";
import { findCartRow, linesOf, quantityIn, tidyCart, touchCart, writeLine } from "./carts";
import { roomFor } from "./changes";
import { keepLinkCode, saveCheckoutDraft } from "./checkout-draft";

/**
 * Moves a guest's cart and wishlist into a user's, as far as stock allows, and answers with
 * the names of what did not fit. The guest's cart goes, so merging again changes nothing.
 */
export function mergeGuestCart(guestId: string, userId: number): string[] {
  return transaction(() => {
    const guestCart = findCartRow({ guestId });
    if (!guestCart) return [];
    const { id: guestCartId, checkoutDraft: draft, linkCode } = guestCart;

    // A checkout begun as a guest must not keep its stock from the user who takes over.
    endHolds(guestCartId);
    const cartId = touchCart({ userId });
    const reduced = new Set<string>();
    for (const { variantId, quantity, name } of tidyCart(guestCartId)) {
      const lines = linesOf(cartId);
      const fits = Math.min(quantity, roomFor(pricedVariant(variantId, cartId), lines));
      writeLine(cartId, { variantId, quantity: quantityIn(lines, variantId) + fits });
      if (fits < quantity) reduced.add(name);
    }

    const wished = db
      .select()
      .from(wishlistItems)
      .where(eq(wishlistItems.cartId, guestCartId))
      .all();
    for (const { productId } of wished) {
      db.insert(wishlistItems).values({ cartId, productId }).onConflictDoNothing().run();
    }

    if (linkCode) keepLinkCode({ userId }, linkCode);
    // A form that got no further than the email would only hide the account's last address.
    if (draft?.address) saveCheckoutDraft({ userId }, draft);

    db.delete(carts).where(eq(carts.id, guestCartId)).run();
    return [...reduced];
  });
}
