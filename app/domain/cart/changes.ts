import { transaction } from "~/db/connection";
import { MAX_LINE_QUANTITY, MOST_LINES } from "~/lib/buying/cart";
import { Refusal } from "~/lib/refusal";
import type { CartOwner } from "~/lib/users";
import { pricedVariant, type PricedVariant } from "../catalogue/priced-variants";
import { demandByItem, shortageMessage } from "../stock/availability";
import {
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
      if (quantity - current > roomFor(variant, lines)) throw new Refusal(shortageMessage(variant));
    }
    writeLine(cartId, { variantId, quantity });
  });
}

export function addToCart(cartOwner: CartOwner, { variantId, quantity }: LineInput): void {
  changeLine(cartOwner, variantId, (current) => current + quantity);
}

/** Takes the target rather than a step, so that a request sent twice does no harm. */
export function setCartQuantity(cartOwner: CartOwner, { variantId, quantity }: LineInput): void {
  changeLine(cartOwner, variantId, () => quantity);
}

export function removeFromCart(cartOwner: CartOwner, variantId: number): void {
  changeLine(cartOwner, variantId, () => 0);
}
