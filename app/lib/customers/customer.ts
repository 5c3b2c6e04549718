import type { Kobo } from "../money";
import { plural } from "../text";
import type { ContactValue } from "./contacts";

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

/** Which customers are meant. Each part that is given narrows it, and none at all means everyone. */
export interface CustomerFilter {
  search?: string;
  /** A product's name, brand or SKU. */
  bought?: string;
  /** Bought this very product. */
  productId?: number;
  /** No order for this many days. */
  quietDays?: number;
  tag?: string;
  minSpend?: Kobo;
  owing?: boolean;
  hasCredit?: boolean;
  hasConsent?: boolean;
}

export const CUSTOMER_SORTS = {
  recent: "Latest order",
  spend: "Most spent",
  orders: "Most orders",
  owing: "Most owing",
  name: "Name",
} as const;

export type CustomerSort = keyof typeof CUSTOMER_SORTS;

export interface ListedCustomer extends FoundCustomer {
  tags: string[];
  spend: Kobo;
  owing: Kobo;
  lastOrderAt: number | null;
  refusedParcels: number;
}

export interface Contact extends ContactValue {
  isUnchecked: boolean;
}

/** What staff may edit. */
export interface CustomerDetails {
  name: string;
  note: string;
  tags: string[];
  hasConsent: boolean;
}

export interface CustomerTerms {
  discountPercent: number | null;
  daysToPay: number | null;
}

export interface CustomerDetail extends ListedCustomer, CustomerDetails, CustomerTerms {
  consentAt: number | null;
  hasOptedOut: boolean;
  contacts: Contact[];
  login: { id: number; name: string; email: string } | null;
}

export interface PastOrder {
  id: number;
  number: string;
  placedAt: number;
  isCancelled: boolean;
  total: Kobo;
  spend: Kobo;
  lines: PastLine[];
}

export const LONGEST_NAME = 200;
export const LONGEST_NOTE = 5000;
export const LONGEST_TAG = 40;
export const MOST_TAGS = 50;

/** Parted by commas. "VIP" and "vip" are one tag. */
export function tagsIn(text: string): string[] {
  const tags = text.split(/[,;]/).map((tag) => tag.replace(/\s+/g, " ").trim().toLowerCase());
  return [...new Set(tags.filter(Boolean))];
}

export function describeTerms({ discountPercent, daysToPay }: CustomerTerms): string {
  const discount = discountPercent ? `${discountPercent}% off` : "no discount";
  return `${discount}, ${daysToPay ? plural(daysToPay, "day") : "no days"} to pay`;
}
