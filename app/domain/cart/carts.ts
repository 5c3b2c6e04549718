import { and, eq, or, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { placeholders } from "~/db/placeholders";
import { cartLines, carts } from "~/db/schema";
import { inserter } from "~/db/statements";
import type { Shopper } from "~/lib/accounts";
import { now } from "~/lib/clock";
import { offerOf, type Offer } from "../catalogue/offers";

export interface Item {
  variantId: number;
  quantity: number;
}

export type OfferedLine = Offer & { quantity: number };

const cartOf = prepared(() =>
  db
    .select({ id: carts.id })
    .from(carts)
    .where(
      or(
        eq(carts.userId, sql.placeholder("userId")),
        eq(carts.guestId, sql.placeholder("guestId")),
      ),
    )
    .prepare(),
);

const itemsOf = prepared(() =>
  db
    .select({ variantId: cartLines.variantId, quantity: cartLines.quantity })
    .from(cartLines)
    .where(eq(cartLines.cartId, sql.placeholder("cartId")))
    .orderBy(cartLines.id)
    .prepare(),
);

const addCart = inserter(carts);

const touch = prepared(() =>
  db
    .update(carts)
    .set(placeholders(carts, ["touchedAt"]))
    .where(eq(carts.id, sql.placeholder("id")))
    .prepare(),
);

const setLine = prepared(() =>
  db
    .insert(cartLines)
    .values(placeholders(cartLines, ["cartId", "variantId", "quantity"]))
    .onConflictDoUpdate({
      target: [cartLines.cartId, cartLines.variantId],
      set: placeholders(cartLines, ["quantity"]),
    })
    .prepare(),
);

export function findCartId(shopper: Shopper | null): number | undefined {
  return shopper ? cartOf().get({ userId: null, guestId: null, ...shopper })?.id : undefined;
}

/** The shopper's cart, made if need be, and marked as in use. */
export function touchCart(shopper: Shopper): number {
  const id = findCartId(shopper);
  if (id === undefined) return addCart(shopper);

  touch().run({ id, touchedAt: now() });
  return id;
}

export function offeredLines(items: Item[], cartId: number): OfferedLine[] {
  return items.map(({ variantId, quantity }) => ({ ...offerOf(variantId, cartId), quantity }));
}

export function linesOf(cartId: number): OfferedLine[] {
  return offeredLines(itemsOf().all({ cartId }), cartId);
}

/** A quantity of nothing removes the line. */
export function writeLine(cartId: number, { variantId, quantity }: Item): void {
  if (quantity <= 0) {
    db.delete(cartLines)
      .where(and(eq(cartLines.cartId, cartId), eq(cartLines.variantId, variantId)))
      .run();
    return;
  }
  setLine().run({ cartId, variantId, quantity });
}

export function quantityIn(lines: Item[], variantId: number): number {
  return lines.find((line) => line.variantId === variantId)?.quantity ?? 0;
}

/** Drops what is no longer sold, and answers with the rest. */
export function tidyCart(cartId: number): OfferedLine[] {
  const lines = linesOf(cartId);
  for (const { variantId, withdrawn } of lines) {
    if (withdrawn) writeLine(cartId, { variantId, quantity: 0 });
  }
  return lines.filter((line) => !line.withdrawn);
}

/** Takes out what was bought, leaving whatever was added since the checkout began. */
export function trimCart(cartId: number, bought: Item[]): void {
  for (const { variantId, quantity } of itemsOf().all({ cartId })) {
    writeLine(cartId, { variantId, quantity: quantity - quantityIn(bought, variantId) });
  }
}
