import type { Choice } from "../catalogue/products";
import type { Picture } from "../media";
import type { Kobo } from "../money";

/** A variant as staff see it while they enter an order: no cost. */
export interface VariantSummary {
  variantId: number;
  name: string;
  choice: Choice;
  picture: Picture | null;
  price: Kobo;
  available: number;
}

/** The variants that staff have chosen so far, and those on offer beside them. */
export interface ItemChoice {
  chosen: (VariantSummary & { quantity: number })[];
  search: string;
  /** The chosen variant that the next one to be picked will replace. */
  swapping: VariantSummary | null;
  /** Each list is one row, with a choice if it has several. */
  found: VariantSummary[][];
}

/** The field that holds a variant's quantity. A bare number would make the form send a list. */
export const unitsField = (variantId: number) => `units.v${variantId}`;

export const TAKEN_AWAY = "taken";
