import { and, eq, isNotNull, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { carts } from "~/db/schema";
import type { CheckoutDraft } from "~/lib/buying/checkout";
import type { CartOwner } from "~/lib/users";
import { findCartId } from "./carts";

// The checkout form is kept with the cart, so that leaving the page loses nothing that was typed.

export function findCheckoutDraft(cartOwner: CartOwner): CheckoutDraft | undefined {
  const id = findCartId(cartOwner);
  if (id === undefined) return undefined;
  return db.select().from(carts).where(eq(carts.id, id)).get()?.checkoutDraft ?? undefined;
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
    .set({ checkoutDraft: null })
    .where(and(eq(carts.id, sql.placeholder("cartId")), isNotNull(carts.checkoutDraft)))
    .prepare(),
);

export function discardCheckoutDraft(cartId: number): void {
  discard().run({ cartId });
}
