import type { Address } from "../buying/address";
import type { Choice } from "../catalogue/products";
import type { FoundCustomer } from "../customers/customer";
import type { Picture } from "../media";
import type { Kobo } from "../money";
import type { Channel, PaymentMethod } from "./order";

/** A variant as staff see it while they enter an order: no cost. */
export interface VariantSummary {
  variantId: number;
  name: string;
  choice: Choice;
  picture: Picture | null;
  price: Kobo;
  available: number;
  isOneOff: boolean;
}

/** Something sold by a typed name and price, such as gift wrap. It has no stock. */
export interface OneOff {
  name: string;
  price: Kobo;
}

/** What staff should know of a customer before they sell to them. */
export interface KnownCustomer extends FoundCustomer {
  name: string;
  note: string;
  discountPercent: number | null;
  daysToPay: number | null;
  owing: Kobo;
  refusedParcels: number;
}

/** The customer whom staff have picked or whose contact they have typed, and those on offer. */
export interface CustomerChoice {
  known: KnownCustomer | null;
  isPicked: boolean;
  /** Null until something has been searched for. */
  found: FoundCustomer[] | null;
}

/** What a customer had last time. */
export interface Reorder {
  address: Address | null;
  channel?: Channel;
  /** `quantity` is how many of those `wanted` can be had today. The note says what has changed. */
  lines: { variantId: number; name: string; wanted: number; quantity: number; note: string }[];
}

/** A screen that is drawn from its own fields, so that it can be drawn again as they change. */
export interface LiveScreen {
  values: Record<string, string>;
  /** By field name. One that belongs to no field has the empty name. */
  problems: Record<string, string>;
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

export const isPaidNow = (method: PaymentMethod) => method === "cash" || method === "pos";
