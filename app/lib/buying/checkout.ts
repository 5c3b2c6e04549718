import type { Kobo } from "../money";
import type { Totals } from "../orders/order";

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
  pickupId?: number;
  code?: string;
}

/** What the cart would cost on some terms, before anything is held. */
export interface Preview {
  terms: Terms;
  totals: Totals & { deliveryDays: number };
  /** Why the code was left out of the totals. */
  codeProblem?: string;
}

export interface DeliveryChoices {
  pickupPoints: { id: number; name: string; fee: Kobo; days: number }[];
  /** Places with a fee of their own, to suggest as the city. */
  areas: { name: string; states: string[] }[];
  variesByState: boolean;
}

/** Reads a form or a query. Anything odd is left for the real checkout to refuse. */
export function termsFrom(fields: { get(name: string): unknown }): Terms {
  const text = (name: string) =>
    String(fields.get(name) ?? "")
      .trim()
      .slice(0, 80) || undefined;
  return {
    state: text("state"),
    city: text("city"),
    pickupId: Number(text("pickupId")) || undefined,
    code: text("code"),
  };
}

export function termsQuery(terms: Terms): string {
  const given = Object.entries(terms).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}
