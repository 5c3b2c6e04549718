import { desc, eq, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { placeholders } from "~/db/placeholders";
import { products, repricings, variants } from "~/db/schema";
import type { ProductRepricing, Side } from "~/lib/catalogue/repricing";
import { now } from "~/lib/clock";
import { existing, Refusal } from "~/lib/refusal";
import { slicesOf } from "~/lib/slices";
import { plural } from "~/lib/text";
import { audit } from "../audit-log";
import { indexPrices } from "../catalogue/listing/index-product";
import { getProduct } from "../catalogue/products";
import { catchUpWithSales } from "../catalogue/sale-prices";
import { allVariantsOf } from "../catalogue/variants";
import { enqueue } from "../jobs";

type Repricing = typeof repricings.$inferSelect;

const PAGE = "/admin/reprice";
const PRICES_A_STEP = 200;

const setters = prepared(() => {
  const prices = ["price", "salePrice"] as const;
  const dates = placeholders(products, ["saleStartsAt", "saleEndsAt"]);
  const isProduct = eq(products.id, sql.placeholder("id"));
  const isVariant = eq(variants.id, sql.placeholder("id"));
  return {
    product: db.update(products).set(placeholders(products, prices)).where(isProduct).prepare(),
    variant: db.update(variants).set(placeholders(variants, prices)).where(isVariant).prepare(),
    dates: db.update(products).set(dates).where(isProduct).prepare(),
  };
});

function write(changes: ProductRepricing[], side: Side): void {
  const set = setters();
  for (const { productId, moves, dates } of changes) {
    for (const { variantId, [side]: prices } of moves) {
      if (variantId === null) set.product.run({ id: productId, ...prices });
      else set.variant.run({ id: variantId, ...prices });
    }
    if (dates) set.dates.run({ id: productId, ...dates[side] });
  }
  indexPrices(changes.map(({ productId }) => productId));
}

const holds = (row: object | undefined, values: object) =>
  Object.entries(values).every(([name, value]) => row && Reflect.get(row, name) === value);

/** Whether a product's prices are exactly as on one side of a change. */
export function standsAt(side: Side, { productId, moves, dates }: ProductRepricing) {
  const product = getProduct(productId);
  const own = allVariantsOf(productId);
  const rowOf = (variantId: number | null) =>
    variantId === null ? product : own.find(({ id }) => id === variantId);
  return (
    moves.every((move) => holds(rowOf(move.variantId), move[side])) &&
    holds(product, dates?.[side] ?? {})
  );
}

/** One step of a repricing or its undoing. A product edited since the start keeps that edit. */
export function setPrices(changes: ProductRepricing[], side: Side): void {
  catchUpWithSales();
  const otherSide = side === "after" ? "before" : "after";
  write(
    changes.filter((change) => standsAt(otherSide, change)),
    side,
  );
}

function addSteps(all: ProductRepricing[], side: Side): void {
  for (const changes of slicesOf(all, PRICES_A_STEP, ({ moves }) => moves.length + 1)) {
    enqueue("bulk-step", { action: "set-prices", changes, side });
  }
}

export function startRepricing(
  summary: string,
  changes: ProductRepricing[],
  actorId: number,
): void {
  transaction(() => {
    const productCount = changes.length;
    db.insert(repricings).values({ summary, productCount, changes }).run();
    addSteps(changes, "after");
    const message = `${summary} (${plural(productCount, "product")})`;
    audit({ topic: "prices", message, path: PAGE, actorId });
  });
}

export function undoableRepricing(id: number): Repricing {
  catchUpWithSales();
  const row = db.select().from(repricings).where(eq(repricings.id, id)).get();
  const repricing = existing(row, "Repricing");
  if (repricing.undoneAt !== null)
    throw new Refusal("That is already undone", { kind: "conflict" });
  return repricing;
}

export function startUndoing(
  { id, summary }: Repricing,
  changes: ProductRepricing[],
  actorId: number,
): void {
  transaction(() => {
    db.update(repricings).set({ undoneAt: now() }).where(eq(repricings.id, id)).run();
    addSteps(changes, "before");
    const message = `Undid “${summary}” (${plural(changes.length, "product")})`;
    audit({ topic: "prices", message, path: PAGE, actorId });
  });
}

export function recentRepricings(limit = 20) {
  const { id, summary, productCount, createdAt, undoneAt } = repricings;
  return db
    .select({ id, summary, productCount, createdAt, undoneAt })
    .from(repricings)
    .orderBy(desc(id))
    .limit(limit)
    .all();
}
