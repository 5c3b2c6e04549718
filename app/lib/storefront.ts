import type { Picture } from "./media";
import { formatNaira, type Kobo } from "./money";
import type { Settings } from "./settings";
import { plural } from "./text";

/** What every page is told about the shop. */
export type ShopDetails = Pick<
  Settings["shop"],
  "name" | "tagline" | "logo" | "email" | "phone" | "whatsapp" | "address" | "preloader"
>;

export interface ShopLink {
  label: string;
  path: string;
}

/** The links around every page. None leads to an empty one. */
export interface Navigation {
  header: ShopLink[];
  drawer: ShopLink[];
  categories: ShopLink[];
  pages: ShopLink[];
  /** Their paths are other sites' addresses. */
  social: ShopLink[];
  /** Its path is empty when it leads nowhere. */
  announcement: ShopLink;
}

export interface Tile extends ShopLink {
  picture: Picture | null;
}

export const pagePath = ({ slug }: { slug: string }) => `/pages/${slug}`;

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
