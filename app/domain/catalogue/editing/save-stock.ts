import { eq, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { placeholders } from "~/db/placeholders";
import { variants } from "~/db/schema";
import { sum } from "~/lib/money";
import { existing, Refusal } from "~/lib/refusal";
import { plural } from "~/lib/text";
import { countAt, isUnused, moveByHand, setCount, trafficByVariant } from "../../stock/counts";
import { holdAgain } from "../../stock/holds";
import { onHand, openStockItem } from "../../stock/ledger";
import { moveBetweenCounts } from "../../stock/moving";
import { getProduct } from "../products";
import {
  willShare,
  type EditableProduct,
  type EditableVariant,
  type Editor,
  type StoredProduct,
} from "./editable";

// When variants stop or start sharing a count, their units move between counts with their batches.

interface Saving {
  before: StoredProduct;
  /** Its variants have the ids under which they were saved. */
  after: EditableProduct;
  /** The stock item that the product's variants share. */
  shared: number;
  by: Editor;
}

const isAmong = (some: EditableVariant[], id: number) => some.some((one) => one.id === id);

const setItem = prepared(() =>
  db
    .update(variants)
    .set(placeholders(variants, ["stockItemId"]))
    .where(eq(variants.id, sql.placeholder("variantId")))
    .prepare(),
);

function drawOn(variantId: number, stockItemId: number): void {
  setItem().run({ variantId, stockItemId });
}

const itemByVariant = prepared(() =>
  db
    .select({ id: variants.stockItemId })
    .from(variants)
    .where(eq(variants.id, sql.placeholder("variantId")))
    .prepare(),
);

const itemOf = (variantId: number) => existing(itemByVariant().get({ variantId }), "Variant").id;

/** The variant and all its own units join another count, where its returns will follow. */
function join(variantId: number, to: number, { shared, by }: Saving): void {
  const from = itemOf(variantId);
  if (from === to) return;
  if (from === shared) return drawOn(variantId, to);
  moveBetweenCounts({ from, to, units: onHand(from), actorId: by.actorId });
  db.update(variants).set({ stockItemId: to }).where(eq(variants.stockItemId, from)).run();
}

/** A variant that was merged into another draws on that one's count, until it is offered again. */
function separateRevived({ before, after, shared, by }: Saving): void {
  const revived = after.variants.filter(({ id }) => isAmong(before.dropped, id));
  if (revived.length === 0) return;
  const staying = after.variants.filter(({ id }) => isAmong(before.variants, id));
  const inUse = new Set(staying.map(({ id }) => itemOf(id)));
  for (const { id } of revived) {
    if (itemOf(id) !== shared && inUse.has(itemOf(id))) drawOn(id, openStockItem(0, by.actorId));
    inUse.add(itemOf(id));
  }
}

/** Units that nothing was selling must not slip back on sale because a cell was emptied. */
function requireNoneUnplaced({ before, after }: Saving): void {
  const isUnplaced = before.sharedCount > 0 && !before.variants.some(willShare);
  if (!isUnplaced || after.variants.every(({ newCount }) => newCount !== null)) return;
  throw new Refusal(
    `This product has ${plural(before.sharedCount, "unplaced unit")}. Place them under Stock first.`,
    { kind: "conflict" },
  );
}

/**
 * Gives sharing variants counts of their own, out of the shared units. If none is left sharing,
 * their figures are a count of all those units, and any difference is recorded as such.
 */
function split({ before, after, shared, by }: Saving): void {
  const { actorId, note } = by;
  const leaving = after.variants.filter((one) => !willShare(one) && itemOf(one.id) === shared);
  if (leaving.length === 0) return;
  const counts = leaving.flatMap(({ newCount }) => newCount ?? []);
  const isLast = before.variants.some(willShare) && !after.variants.some(willShare);
  if (isLast && counts.length > 0) setCount(shared, sum(counts), by, note);

  const traffic = trafficByVariant(shared, by.ledgerMark);
  for (const { id, newCount } of leaving) {
    const wanted = Math.max(0, (newCount ?? 0) + (traffic.get(id) ?? 0));
    const hadAShare = isLast || isAmong(before.variants, id);
    const units = hadAShare ? Math.min(wanted, onHand(shared)) : 0;
    const stockItemId = openStockItem(0, actorId);
    drawOn(id, stockItemId);
    moveBetweenCounts({ from: shared, to: stockItemId, units, actorId });
    // Whatever the last count left short has been sold, and cannot be made up.
    const further = isLast ? 0 : wanted - units;
    moveByHand({ stockItemId, change: further, reason: "opening", note, actorId });
  }
}

/**
 * A count that has never had stock and rises, while another falls in the same save, is given that
 * one's units. As two recounts they would lose their batch, and a recall would miss them.
 */
function spread({ after, shared, by }: Saving): void {
  const counts = after.variants.flatMap(({ id, newCount }) => {
    const item = itemOf(id);
    if (typeof newCount !== "number" || item === shared) return [];
    return { id: item, change: newCount - countAt(item, by.ledgerMark) };
  });
  for (const to of counts.filter(({ id, change }) => change > 0 && isUnused(id))) {
    for (const from of counts) {
      const units = Math.min(to.change, -from.change, onHand(from.id));
      if (units <= 0) continue;
      moveBetweenCounts({ from: from.id, to: to.id, units, actorId: by.actorId });
      to.change -= units;
      from.change += units;
    }
  }
}

function saveVariantCounts(saving: Saving): void {
  const { before, after, shared, by } = saving;
  const ids = [...before.variants, ...before.dropped, ...after.variants].map(({ id }) => id);
  const items = () => String([...new Set(ids)].map(itemOf));
  const itemsBefore = items();

  requireNoneUnplaced(saving);
  separateRevived(saving);
  spread(saving);
  for (const { id, newCount, absorbs = [] } of after.variants) {
    if (newCount === null) join(id, shared, saving);
    for (const other of absorbs) join(other, itemOf(id), saving);
    const item = itemOf(id);
    if (typeof newCount === "number" && item !== shared) setCount(item, newCount, by, by.note);
  }
  split(saving);
  if (items() !== itemsBefore) holdAgain(before.id);
}

export function saveStock(before: StoredProduct, after: EditableProduct, by: Editor): void {
  const isUntouched = ({ id, newCount, absorbs }: EditableVariant) =>
    newCount === undefined && !absorbs && isAmong(before.variants, id);
  const hasVariantWork = !after.variants.every(isUntouched);
  if (!hasVariantWork && after.newSharedCount === undefined) return;

  const shared = getProduct(before.id).stockItemId;
  if (hasVariantWork) saveVariantCounts({ before, after, shared, by });
  if (after.newSharedCount !== undefined) setCount(shared, after.newSharedCount, by, by.note);
}
