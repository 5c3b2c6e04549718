import type { Kobo } from "../money";

/** A customer as a search offers them. */
export interface FoundCustomer {
  id: number;
  label: string;
  phone: string | null;
  /** Without its @. */
  handle: string | null;
  email: string | null;
  orderCount: number;
  storeCredit: Kobo;
}

export interface PastLine {
  name: string;
  sku: string;
  quantity: number;
  price: Kobo | null;
}
