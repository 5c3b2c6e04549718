import type { Picture } from "./media";
import { formatNaira, type Kobo } from "./money";
import type { Settings } from "./settings";
import { plural } from "./text";

/** These have tiles on the home page; the other categories are in the header. */
export const TILE_CATEGORIES = ["face-cream", "lip", "foot"];

/** What every page is told about the shop. */
export type ShopDetails = Pick<
  Settings["shop"],
  "name" | "tagline" | "logo" | "email" | "phone" | "whatsapp" | "address" | "preloader"
>;

export interface Tile {
  label: string;
  path: string;
  picture: Picture | null;
}

export interface DeliveryRate {
  name: string;
  fee: Kobo;
  freeAbove: Kobo | null;
  days: number;
  pickup: boolean;
}

/** "₦2,500, in about 3 days. Free above ₦50,000." */
export function describeRate({ fee, freeAbove, days, pickup }: DeliveryRate): string {
  const wait = days === 0 ? "the same day" : `in about ${plural(days, "day")}`;
  const cost = fee === 0 ? "No charge" : formatNaira(fee);
  const waiver = fee > 0 && freeAbove !== null ? ` Free above ${formatNaira(freeAbove)}.` : "";
  return `${cost}, ${pickup ? "ready to collect" : "arrives"} ${wait}.${waiver}`;
}

export function chatLink(number: string, message?: string): string {
  const text = message ? `?text=${encodeURIComponent(message)}` : "";
  return `https://wa.me/${number.replace(/\D/g, "")}${text}`;
}

export type Policy = keyof Settings["policies"];

export const POLICY_TITLES: Record<Policy, string> = {
  delivery: "Delivery",
  returns: "Returns",
  privacy: "Privacy",
};
