import { and, eq, or, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { placeholders } from "~/db/placeholders";
import { cartLines, carts } from "~/db/schema";
import { inserter } from "~/db/statements";
import { now } from "~/lib/clock";
import type { CartOwner } from "~/lib/users";
import { pricedVariant, type PricedVariant } from "../catalogue/priced-variants";

export interface LineInput {
  variantId: number;
  quantity: number;
}

export type PricedLine = PricedVariant & { quantity: number };

const isOwners = or(
  eq(carts.userId, sql.placeholder("userId")),
  eq(carts.guestId, sql.placeholder("guestId")),
);

const cartOf = prepared(() => db.select().from(carts).where(isOwners).prepare());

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
    .where(isOwners)
    .returning({ id: carts.id })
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

export function findCartRow(cartOwner: CartOwner | null) {
  return cartOwner ? cartOf().get({ userId: null, guestId: null, ...cartOwner }) : undefined;
}

/** The one typed at checkout, or else a link's. */
export const codeIn = (cart: ReturnType<typeof findCartRow>) =>
  cart?.checkoutDraft?.code ?? cart?.linkCode ?? undefined;

export const findCartId = (cartOwner: CartOwner | null) => findCartRow(cartOwner)?.id;

/** The customer's cart, made if need be, and marked as in use. */
export function touchCart(cartOwner: CartOwner): number {
  const touched = touch().get({ userId: null, guestId: null, ...cartOwner, touchedAt: now() });
  return touched?.id ?? addCart(cartOwner);
}

export function isTouchedSince(cartId: number, time: number): boolean {
  const cart = db.select().from(carts).where(eq(carts.id, cartId)).get();
  return cart !== undefined && cart.touchedAt > time;
}

export function priceLines(items: LineInput[], cartId: number): PricedLine[] {
  return items.map(({ variantId, quantity }) => ({
    ...pricedVariant(variantId, cartId),
    quantity,
  }));
}

export function linesOf(cartId: number): PricedLine[] {
  return priceLines(itemsOf().all({ cartId }), cartId);
}

/** A quantity of nothing removes the line. */
export function writeLine(cartId: number, { variantId, quantity }: LineInput): void {
  if (quantity <= 0) {
    db.delete(cartLines)
      .where(and(eq(cartLines.cartId, cartId), eq(cartLines.variantId, variantId)))
      .run();
    return;
  }
  setLine().run({ cartId, variantId, quantity });
}

export function quantityIn(lines: LineInput[], variantId: number): number {
  return lines.find((line) => line.variantId === variantId)?.quantity ?? 0;
}

/** Drops what is no longer sold, and answers with the rest. */
export function tidyCart(cartId: number): PricedLine[] {
  const lines = linesOf(cartId);
  for (const { variantId, withdrawn } of lines) {
    if (withdrawn) writeLine(cartId, { variantId, quantity: 0 });
  }
  return lines.filter((line) => !line.withdrawn);
}

/** Takes out what was bought, leaving whatever was added since the checkout began. */
export function trimCart(cartId: number, bought: LineInput[]): void {
  for (const { variantId, quantity } of itemsOf().all({ cartId })) {
    writeLine(cartId, { variantId, quantity: quantity - quantityIn(bought, variantId) });
  }
}
