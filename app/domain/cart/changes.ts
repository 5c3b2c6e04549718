import { transaction } from "~/db/connection";
import { MAX_LINE_QUANTITY, MOST_LINES } from "~/lib/buying/cart";
import { now, SECOND } from "~/lib/clock";
import { Refusal } from "~/lib/refusal";
import type { CartOwner } from "~/lib/users";
import { pricedVariant, type PricedVariant } from "../catalogue/priced-variants";
import { demandByItem, Shortage } from "../stock/availability";
import {
  findCartId,
  isTouchedSince,
  linesOf,
  quantityIn,
  tidyCart,
  touchCart,
  writeLine,
  type LineInput,
  type PricedLine,
} from "./carts";

const needsLineTooMany = (variantId: number, lines: LineInput[]) =>
  lines.length >= MOST_LINES && quantityIn(lines, variantId) === 0;

/** How many more of a variant a cart can take, counting every line that shares its stock. */
export function roomFor(variant: PricedVariant, lines: PricedLine[]): number {
  if (needsLineTooMany(variant.variantId, lines)) return 0;
  const inStock = variant.available - (demandByItem(lines).get(variant.stockItemId) ?? 0);
  return Math.max(0, Math.min(inStock, MAX_LINE_QUANTITY - quantityIn(lines, variant.variantId)));
}

function changeLine(cartOwner: CartOwner, variantId: number, target: (current: number) => number) {
  transaction(() => {
    const cartId = touchCart(cartOwner);
    const lines = tidyCart(cartId);
    const current = quantityIn(lines, variantId);
    const quantity = target(current);

    // Taking out is always allowed, even when what is left is still more than the stock.
    if (quantity > current) {
      const variant = pricedVariant(variantId, cartId);
      if (variant.withdrawn) throw new Refusal("Product not found", { kind: "missing" });
      if (needsLineTooMany(variantId, lines)) {
        throw new Refusal(`A cart holds at most ${MOST_LINES} different items`);
      }
      if (quantity > MAX_LINE_QUANTITY && quantity <= variant.available) {
        throw new Refusal(`A cart holds at most ${MAX_LINE_QUANTITY} of one item`);
      }
      if (quantity - current > roomFor(variant, lines)) throw new Shortage(variant);
    }
    writeLine(cartId, { variantId, quantity });
  });
}

export function addToCart(cartOwner: CartOwner, { variantId, quantity }: LineInput): void {
  changeLine(cartOwner, variantId, (current) => current + quantity);
}

/** How long after an add the same form, sent again, is taken for a second tap on its button. */
const REPEAT_TIME = 10 * SECOND;

/** Whether this very add has just been made. `shown` is how many the cart had on the form's page. */
export function isRepeatedAdd(cartOwner: CartOwner, line: LineInput, shown: number): boolean {
  const cartId = findCartId(cartOwner);
  if (cartId === undefined || !isTouchedSince(cartId, now() - REPEAT_TIME)) return false;
  return quantityIn(linesOf(cartId), line.variantId) === shown + line.quantity;
}

/** Takes the target rather than a step, so that a request sent twice does no harm. */
export function setCartQuantity(cartOwner: CartOwner, { variantId, quantity }: LineInput): void {
  changeLine(cartOwner, variantId, () => quantity);
}

export function removeFromCart(cartOwner: CartOwner, variantId: number): void {
  changeLine(cartOwner, variantId, () => 0);
}
