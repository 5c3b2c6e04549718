import { isDeepStrictEqual } from "node:util";
import {
  amountOff,
  covers,
  priceOf,
  type AgreedDiscount,
  type ScopedLine,
} from "~/lib/buying/promotions";
import { formatNaira, fractionOf, percentOf, shareOut, sum, type Kobo } from "~/lib/money";
import { unitsKept, valueKept } from "~/lib/orders/credits";
import { pricedVariant } from "../../catalogue/priced-variants";
import { discountRow } from "../../pricing/discounts";
import { AGREED, agreedDiscount, percentAgreed } from "../../pricing/quote";
import { updateLine } from "../lines";
import { orderLineRows, orderRow, type OrderLineRow, type OrderRow } from "../records";
import { recalculate } from "../standing/recalculate";

// What becomes of an order's discount when its items change.

const priceKept = (line: OrderLineRow) => line.price * unitsKept(line);

/** Units that were refunded keep their share of the discount, on their credit note. */
const refundedShare = (line: OrderLineRow) => line.price * line.cancelled - line.credited;

export const discountOn = (lines: OrderLineRow[]) =>
  Math.max(0, sum(lines.map(priceKept)) - sum(lines.map(valueKept)));

/** The units that stay, as a promotion sees them. */
export function toScopedLine(line: OrderLineRow): ScopedLine {
  const { productId, categoryId, brand, isOneOff } = pricedVariant(line.variantId);
  return { productId, categoryId, brand, isOneOff, price: line.price, quantity: unitsKept(line) };
}

/** A line that has a share stays in the discount, even if its product has left the category since. */
function isCovered({ promotion }: OrderRow, line: OrderLineRow): boolean {
  return !promotion || line.discountShare > 0 || covers(promotion, toScopedLine(line));
}

/** The units that stay and that the order's discount is for. */
export function coveredUnits(order: OrderRow, lines: OrderLineRow[]) {
  return lines
    .filter((line) => isCovered(order, line) && unitsKept(line) > 0)
    .map((line) => ({ price: line.price, quantity: unitsKept(line) }));
}

/** A promotion is worked out again on the terms that it had, and an agreed amount stays an amount. */
export function carriedDiscount(order: OrderRow, oldLines: OrderLineRow[]): Kobo {
  const lines = orderLineRows(order.id);
  const [covered, wasCovered] = [coveredUnits(order, lines), coveredUnits(order, oldLines)];
  const old = discountOn(oldLines);
  if (isDeepStrictEqual(covered, wasCovered)) return old;

  const { promotion } = order;
  if (promotion) {
    const amount =
      promotion.amount && Math.max(0, promotion.amount - sum(lines.map(refundedShare)));
    return amountOff({ ...promotion, amount }, covered);
  }

  const [subtotal, oldSubtotal] = [priceOf(covered), priceOf(wasCovered)];
  const percent =
    order.discountId === null ? order.agreedPercent : discountRow(order.discountId).percent;
  if (percent === null || subtotal === oldSubtotal) return Math.min(old, subtotal);
  // Older orders have no copy of their promotion, whose rate the owner may have changed since.
  const isSameRate = percentOf(oldSubtotal, percent) === old;
  return isSameRate ? percentOf(subtotal, percent) : fractionOf(old, subtotal, oldSubtotal);
}

/** Shares the discount over the units that stay, and answers with what changed, in words. */
export function changeDiscount(
  before: OrderRow,
  oldLines: OrderLineRow[],
  agreed: AgreedDiscount | undefined,
  carried: Kobo,
): string[] {
  const lines = orderLineRows(before.id);
  const discount = agreed ? agreedDiscount(agreed, sum(lines.map(priceKept))) : carried;
  const isReplaced = discount !== carried;
  if (!isReplaced && isDeepStrictEqual(lines, oldLines)) return [];

  const weights = lines.map((line) =>
    isReplaced || isCovered(before, line) ? priceKept(line) : 0,
  );
  const shares = shareOut(discount, weights);
  for (const [index, line] of lines.entries()) {
    updateLine(line.id, { discountShare: refundedShare(line) + (shares[index] ?? 0) });
  }
  const terms = { discountLabel: AGREED, agreedPercent: percentAgreed(agreed) };
  recalculate(before.id, isReplaced ? { ...terms, discountId: null, promotion: null } : {});

  const after = orderRow(before.id).discount;
  return after === before.discount ? [] : [`The discount is now ${formatNaira(after)}`];
}

/** An agreed ₦1,000 is a tenth off ten soaps, and all of the one that is left when nine come off. */
export function isDiscountDeeper(before: OrderRow): boolean {
  const { id, subtotal, discount } = before;
  const after = orderRow(id);
  const isAgreedAmount = after.discountLabel === AGREED && after.agreedPercent === null;
  if (!isAgreedAmount || after.subtotal >= subtotal) return false;
  return after.discount > fractionOf(discount, after.subtotal, subtotal);
}
