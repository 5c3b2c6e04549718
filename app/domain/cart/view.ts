import { EMPTY_CART, type Cart, type CartLine } from "~/lib/buying/cart";
import { sum } from "~/lib/money";
import type { CartOwner } from "~/lib/users";
import { cartHints } from "../pricing/cart-hints";
import { codeIn, findCartRow, linesOf, type PricedLine } from "./carts";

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
export function viewCart(cartOwner: CartOwner | null, { withHints = false } = {}): Cart {
  const cart = findCartRow(cartOwner);
  if (!cart) return EMPTY_CART;

  const { id: cartId, userId, checkoutDraft } = cart;
  const all = linesOf(cartId);
  const lines = all.filter((line) => !line.withdrawn);
  const customer = { cartId, userId, email: checkoutDraft?.email?.trim().toLowerCase() ?? null };
  return {
    lines: lines.map(toCartLine),
    hints: withHints && lines.length > 0 ? cartHints(lines, customer, codeIn(cart)) : [],
    itemCount: sum(lines.map((line) => line.quantity)),
    subtotal: sum(lines.map((line) => line.price * line.quantity)),
    withdrawn: [...new Set(all.filter((line) => line.withdrawn).map((line) => line.name))],
  };
}
