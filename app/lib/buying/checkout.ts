import type { Kobo } from "../money";
import type { Totals } from "../orders/order";
import { isAbroad } from "./nigeria";

export const LONGEST_NOTE = 500;

/** The place on the page, between the total and the code, that a browser without scripts returns to. */
export const TOTAL_ID = "total";

export const CHECKOUT_FIELDS = [
  "email",
  "pickupId",
  "firstName",
  "lastName",
  "phone",
  "address",
  "landmark",
  "state",
  "city",
  "postalCode",
  "country",
  "note",
  "marketingConsent",
  "code",
] as const;

/** What the checkout form holds, as it was typed. */
export type CheckoutDraft = Partial<Record<(typeof CHECKOUT_FIELDS)[number], string>>;

/** The parts of the checkout form that change the total. */
export interface Terms {
  state?: string;
  city?: string;
  /** Only when it is not Nigeria. */
  country?: string;
  pickupId?: number;
  code?: string;
  /** Whose uses of the code count, and whose first order it would be. */
  email?: string;
  phone?: string;
}

/** What the cart would cost on some terms, before anything is held. */
export interface Preview {
  terms: Terms;
  totals: Totals & { deliveryDays: number };
  /** Why the code was left out of the totals. */
  codeProblem?: string;
  /** The code has a limit for each customer, and it is not yet known who this one is. */
  codeAwaitsEmail?: boolean;
  /** Why delivery was left out of the totals. */
  deliveryProblem?: string;
}

/** A zone or a pickup point, as the owner sets it up. */
export interface ZoneTerms {
  name: string;
  states: string[];
  areas: string[];
  fee: Kobo;
  freeAbove: Kobo | null;
  days: number;
  pickup: boolean;
}

/** A place with a fee of its own. */
export interface Area {
  name: string;
  state: string;
}

export interface DeliveryChoices {
  pickupPoints: { id: number; name: string; fee: Kobo; days: number }[];
  areas: Area[];
  servesAbroad: boolean;
}

/** How a form asks for an address. */
export interface AddressForm extends Omit<DeliveryChoices, "pickupPoints"> {
  /** "short" picks the area and the state from one list, and has no postal code. */
  layout: "full" | "short";
  postalCodeRequired: boolean;
}

/** What the `state` field holds when an area is picked. No area has a comma in its name. */
export const areaValue = ({ name, state }: Area) => `${name}, ${state}`;

export function pickedArea(value: unknown): Area | undefined {
  const [name, state] = String(value).split(", ");
  return name && state ? { name, state } : undefined;
}

/** Reads a form or a query. Anything odd is left for the real checkout to refuse. */
export function termsFrom(fields: { get(name: string): unknown }): Terms {
  const text = (name: string, longest = 80) =>
    String(fields.get(name) ?? "")
      .trim()
      .slice(0, longest) || undefined;
  const area = pickedArea(text("state", 160));
  const country = text("country");
  return {
    state: area?.state ?? text("state"),
    city: area?.name ?? text("city"),
    country: isAbroad({ country }) ? country : undefined,
    pickupId: Number(text("pickupId")) || undefined,
    code: text("code")?.toUpperCase(),
    email: text("email", 254)?.toLowerCase(),
    phone: text("phone", 40),
  };
}

export function termsQuery(terms: Terms): string {
  const given = Object.entries(terms).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}
