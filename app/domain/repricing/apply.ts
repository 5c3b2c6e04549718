import { isDeepStrictEqual } from "node:util";
import { desc, eq, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { repricings } from "~/db/schema";
import { NO_ACTOR } from "~/lib/audit";
import type { ProductRepricing, Side, StoredRepricing } from "~/lib/catalogue/repricing";
import {
  SHARED_PRICE,
  type Sale,
  mainSale,
  datesOf,
  haveSameDates,
  isSaleOver,
} from "~/lib/catalogue/sale-prices";
import { now } from "~/lib/clock";
import { slicesOf } from "~/lib/lists";
import { sum } from "~/lib/money";
import { existing, Refusal } from "~/lib/refusal";
import { plural } from "~/lib/text";
import { audit } from "../audit-log";
import {
  type EditableProduct,
  regularPrices,
  readProduct,
  type StoredProduct,
  copyOf,
} from "../catalogue/editing/editable";
import { removeSale, saleDated } from "../catalogue/editing/sale-edits";
import { type ProductEdit, saveProducts } from "../catalogue/editing/save";
import { enqueue } from "../jobs";

type Repricing = typeof repricings.$inferSelect;

const PAGE = "/admin/reprice";
const PRICES_A_STEP = 120;

const otherSide = (side: Side) => (side === "after" ? "before" : "after");

function inTodaysForm(change: StoredRepricing, product: EditableProduct): ProductRepricing {
  if (!("moves" in change)) return change;
  const moves = change.moves.map((move) => ({ ...move, key: move.variantId ?? SHARED_PRICE }));
  const salesAt = (side: Side): Sale[] => {
    const prices = moves.flatMap(({ key, [side]: { salePrice } }) =>
      salePrice ? [[key, salePrice]] : [],
    );
    const dates = change.dates?.[side] ?? mainSale(product.sales);
    return dates && prices.length > 0
      ? [{ ...datesOf(dates), prices: Object.fromEntries(prices) }]
      : [];
  };
  return {
    productId: change.productId,
    prices: moves.map(({ key, before, after }) => ({
      key,
      before: before.price,
      after: after.price,
    })),
    sales: { before: salesAt("before"), after: salesAt("after") },
  };
}

/** Whether a product's prices are exactly as on one side of a change. An ended sale is no change. */
function isAt(side: Side, { prices, sales }: ProductRepricing, product: EditableProduct): boolean {
  const regular = new Map(regularPrices(product).map(({ key, price }) => [key, price]));
  const pricesIn = (some: Sale[], dates: Sale) =>
    some.find((one) => haveSameDates(one, dates))?.prices ?? {};
  return (
    prices.every((move) => regular.get(move.key) === move[side]) &&
    [...sales.before, ...sales.after].every(
      (sale) =>
        isSaleOver(sale) ||
        isDeepStrictEqual(pricesIn(product.sales, sale), pricesIn(sales[side], sale)),
    )
  );
}

export function standsAt(side: Side, change: StoredRepricing): boolean {
  const product = readProduct(change.productId);
  return isAt(side, inTodaysForm(change, product), product);
}

function moved(
  before: StoredProduct,
  { prices, sales }: ProductRepricing,
  side: Side,
): EditableProduct {
  const product = copyOf(before);
  for (const move of prices) {
    const priced = product.variants.find(({ id }) => id === move.key) ?? product;
    priced.price = move[side];
  }
  for (const sale of sales[otherSide(side)]) removeSale(product, sale);
  for (const sale of sales[side]) saleDated(product, sale).prices = sale.prices;
  return product;
}

/** One step of a repricing or its undoing. A product edited since the start keeps that edit. */
export function setPrices(changes: StoredRepricing[], side: Side): void {
  const edits = changes.flatMap((stored): ProductEdit[] => {
    const product = readProduct(stored.productId);
    const change = inTodaysForm(stored, product);
    return isAt(otherSide(side), change, product) ? [[product, moved(product, change, side)]] : [];
  });
  saveProducts(edits, { actorId: NO_ACTOR, inBulk: true });
}

const weightOf = (change: StoredRepricing) =>
  1 +
  ("moves" in change
    ? change.moves.length
    : change.prices.length +
      sum(change.sales.after.map(({ prices }) => Object.keys(prices).length)));

function addSteps(all: StoredRepricing[], side: Side): void {
  for (const changes of slicesOf(all, PRICES_A_STEP, weightOf)) {
    enqueue("bulk-step", { action: "set-prices", changes, side });
  }
}

export function startRepricing(
  { summary, changes, endsAt }: Pick<Repricing, "summary" | "changes" | "endsAt">,
  actorId: number,
): void {
  transaction(() => {
    const productCount = changes.length;
    db.insert(repricings).values({ summary, productCount, changes, endsAt }).run();
    addSteps(changes, "after");
    const message = `${summary} (${plural(productCount, "product")})`;
    audit({ topic: "prices", message, path: PAGE, actorId });
  });
}

export function undoableRepricing(id: number): Repricing {
  const row = db.select().from(repricings).where(eq(repricings.id, id)).get();
  const repricing = existing(row, "Repricing");
  if (repricing.undoneAt !== null)
    throw new Refusal("That is already undone", { kind: "conflict" });
  if (repricing.endsAt !== null && repricing.endsAt <= now()) {
    throw new Refusal("That sale has ended, so there is nothing to undo", { kind: "conflict" });
  }
  return repricing;
}

export function startUndoing(
  { id, summary }: Repricing,
  changes: StoredRepricing[],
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
  const { id, summary, productCount, createdAt, undoneAt, endsAt } = repricings;
  return db
    .select({
      id,
      summary,
      productCount,
      createdAt,
      undoneAt,
      hasEnded: sql`coalesce(${endsAt} <= ${now()}, 0)`.mapWith(Boolean),
    })
    .from(repricings)
    .orderBy(desc(id))
    .limit(limit)
    .all();
}
