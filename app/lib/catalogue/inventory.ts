import type { Picture } from "../media";
import type { Kobo } from "../money";

/** A count at or below this is brought to the owner's attention, unless the product has its own level. */
export const LOW_STOCK = 5;

export const PRODUCT_STATES = {
  active: "Active",
  draft: "Draft",
  low: "Low stock",
  soldOut: "Sold out",
  noPhoto: "No photo",
  noCost: "No cost",
  deleted: "Deleted",
};

export type ProductState = keyof typeof PRODUCT_STATES;

/** A product as the back office lists it. */
export interface InventoryRow {
  id: number;
  name: string;
  sku: string;
  category: string | null;
  picture: Picture | null;
  price: Kobo;
  priceVaries: boolean;
  stock: number;
  state: ProductState;
}

/** What heads each of a product's screens in the back office. */
export interface ProductHeading {
  id: number;
  slug: string;
  name: string;
  draft: boolean;
  deleted: boolean;
}
