import type { CustomerFilter } from "../customers/customer";

export const MOST_PRODUCTS = 8;

/** Customers who fit it and agreed to offers. With nothing in it, every subscriber. */
export type Audience = Omit<CustomerFilter, "hasConsent">;

export const isEveryone = (audience: Audience) => !Object.values(audience).some(Boolean);

export interface LetterText {
  subject: string;
  /** Plain text. An empty line starts a paragraph. */
  body: string;
  productIds: number[];
  code: string | null;
}

/** What became of a letter's email to one person. */
export const OUTCOMES = {
  sent: "Sent",
  waiting: "Waiting",
  left: "Unsubscribed first",
  refused: "Refused",
  unsure: "Not known",
} as const;

export type Outcome = keyof typeof OUTCOMES;

export type LetterState = "Draft" | "Sending" | "Stopped" | "Sent";

export const people = (count: number) =>
  `${count.toLocaleString("en")} ${count === 1 ? "person" : "people"}`;
