import { sum } from "../money";
import type { Cart } from "./cart";

export interface CartAndWishlist {
  cart: Cart;
  /** Ids of the products on the wishlist. */
  wished: number[];
}

/** The fields of a form that changes the cart or the wishlist. */
export type Change = Record<string, string>;

export interface Outcome {
  message?: string;
  problem?: string;
}

/** A product's quantities in the cart as a page showed them, which reveal a form sent twice. */
export function cartMark({ lines }: Cart, productId: number): string {
  const held = lines.filter((line) => line.productId === productId);
  return held.map((line) => `${line.variantId}=${line.quantity}`).join("&") || "none";
}

export const quantityMarked = (mark: string, variantId: number) =>
  Number(new URLSearchParams(mark).get(String(variantId)));

function withQuantity(cart: Cart, variantId: number, quantity: number): Cart {
  const lines = cart.lines
    .map((line) => (line.variantId === variantId ? { ...line, quantity } : line))
    .filter((line) => line.quantity > 0);
  return {
    ...cart,
    lines,
    itemCount: sum(lines.map((line) => line.quantity)),
    subtotal: sum(lines.map((line) => line.price * line.quantity)),
  };
}

/** How things will stand if the server agrees. Adding is left out, as only it knows the stock. */
export function predictChange({ cart, wished }: CartAndWishlist, change: Change): CartAndWishlist {
  const productId = Number(change.productId);
  const variantId = Number(change.variantId);
  const others = wished.filter((id) => id !== productId);

  switch (change.intent) {
    case "set":
      return { wished, cart: withQuantity(cart, variantId, Number(change.quantity)) };
    case "remove":
      return { wished, cart: withQuantity(cart, variantId, 0) };
    case "wish":
      return { cart, wished: [...others, productId] };
    case "unwish":
      return { cart, wished: others };
    default:
      return { cart, wished };
  }
}
