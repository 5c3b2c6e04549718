import { EMPTY_CART, type Cart, type CartLine } from "~/lib/buying/cart";
import { sum } from "~/lib/money";
import type { CartOwner } from "~/lib/users";
import { findCartId, linesOf, type PricedLine } from "./carts";

function toCartLine(line: PricedLine): CartLine {
  const { variantId, productId, slug, name, choice, picture } = line;
  const { price, originalPrice, quantity, available } = line;
  return {
    variantId,
    productId,
    slug,
    name,
    choice,
    picture,
    price,
    originalPrice,
    quantity,
    available,
  };
}

/** The cart at today's prices. */
export function viewCart(cartOwner: CartOwner | null): Cart {
  const cartId = findCartId(cartOwner);
  if (cartId === undefined) return EMPTY_CART;

  const all = linesOf(cartId);
  const lines = all.filter((line) => !line.withdrawn).map(toCartLine);
  return {
    lines,
    itemCount: sum(lines.map((line) => line.quantity)),
    subtotal: sum(lines.map((line) => line.price * line.quantity)),
    withdrawn: [...new Set(all.filter((line) => line.withdrawn).map((line) => line.name))],
  };
}
