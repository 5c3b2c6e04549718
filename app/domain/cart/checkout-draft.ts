import { and, eq, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { carts } from "~/db/schema";
import type { CheckoutDraft } from "~/lib/buying/checkout";
import type { CartOwner } from "~/lib/users";
import { findCartId, touchCart } from "./carts";

// The checkout form is kept with the cart, so that leaving the page loses nothing that was typed.

/** A link's code takes the place of one that was typed before it. */
export function keepLinkCode(cartOwner: CartOwner, linkCode: string): void {
  transaction(() => {
    const checkoutDraft = sql`json_remove(checkout_draft, '$.code')`;
    db.update(carts)
      .set({ linkCode, checkoutDraft })
      .where(eq(carts.id, touchCart(cartOwner)))
      .run();
  });
}

/** An empty cart takes none, so a form that arrives after its order is not kept for the next. */
export function saveCheckoutDraft(cartOwner: CartOwner, checkoutDraft: CheckoutDraft): void {
  const id = findCartId(cartOwner);
  if (id === undefined) return;
  const hasLines = sql`EXISTS (SELECT 1 FROM cart_lines WHERE cart_id = ${id})`;
  db.update(carts)
    .set({ checkoutDraft })
    .where(and(eq(carts.id, id), hasLines))
    .run();
}

const discard = prepared(() =>
  db
    .update(carts)
    .set({ checkoutDraft: null, linkCode: null })
    .where(sql`id = ${sql.placeholder("cartId")} AND coalesce(checkout_draft, link_code) NOT NULL`)
    .prepare(),
);

export function discardCheckoutDraft(cartId: number): void {
  discard().run({ cartId });
}
