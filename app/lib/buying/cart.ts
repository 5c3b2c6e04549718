import type { Choice, PriceTag } from "../catalogue/products";
import type { Picture } from "../media";
import type { Kobo } from "../money";

export const MOST_LINES = 100;
export const MAX_LINE_QUANTITY = 999;

export interface CartLine extends PriceTag {
  variantId: number;
  productId: number;
  slug: string;
  name: string;
  choice: Choice;
  picture: Picture | null;
  quantity: number;
  /** What this customer could buy now, over all lines that draw on the same stock. */
  available: number;
}

export interface Cart {
  lines: CartLine[];
  itemCount: number;
  subtotal: Kobo;
  /** Names of products in the cart that are no longer sold. */
  withdrawn: string[];
  /** What it has earned of a promotion, and how near it is to a better one. */
  hints: string[];
}

export const EMPTY_CART: Cart = { lines: [], itemCount: 0, subtotal: 0, withdrawn: [], hints: [] };
