// A customer's consent and the list of subscribers change together. Only a checked email ties
// the two, since anyone can type another beside a customer's phone. Callers hold a transaction.
import { eq, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { subscribers } from "~/db/schema";
import { inserter, rowsBy } from "~/db/statements";
import { now } from "~/lib/clock";
import { discardMailTo } from "../outbox";
import { randomToken } from "../random";
import { checkedEmailsOf, contactsWith, customerRow, ownEmailsOf, updateCustomer } from "./records";

const subscribersAt = rowsBy(subscribers, subscribers.email);
const insertSubscriber = inserter(subscribers);

const holdersOf = (email: string) =>
  contactsWith("email", email).flatMap((one) => (one.isUnchecked ? [] : one.customerId));

function noteYes(customerId: number, consentAt: number): void {
  if (customerRow(customerId).consentAt !== null) return;
  updateCustomer(customerId, { consentAt, hasOptedOut: false });
}

const noteNo = (id: number) => updateCustomer(id, { consentAt: null, hasOptedOut: true });

/** Sends no mail. Answers whether the email is new to the list. */
export function listEmail(email: string, at = now()): boolean {
  for (const id of holdersOf(email)) noteYes(id, at);
  if (subscribersAt(email).length > 0) return false;
  insertSubscriber({ email, unsubscribeToken: randomToken(), createdAt: at });
  return true;
}

export function unlistEmail(email: string): void {
  const { changes } = db.delete(subscribers).where(eq(subscribers.email, email)).run();
  if (changes > 0) holdersOf(email).forEach(noteNo);
  discardMailTo(email, "newsletter-welcome");
  // A box that they ticked on an unpaid checkout before this must not put them back on the list.
  db.run(sql`UPDATE orders INDEXED BY orders_unplaced SET marketing_consent_at = NULL
    WHERE status = 'checkout' AND created_at <= ${now()} AND email = ${email}`);
}

/** For a record that has just gained a checked email, which may have subscribed long before. */
export function inheritConsent(customerId: number, email: string): void {
  const [subscriber] = subscribersAt(email);
  if (!subscriber || customerRow(customerId).hasOptedOut) return;
  noteYes(customerId, subscriber.createdAt);
}

/** On the word of staff, or of an imported file. */
export function giveConsent(customerId: number, at = now()): void {
  noteYes(customerId, at);
  for (const email of checkedEmailsOf(customerId)) listEmail(email, at);
}

/** A no covers their unchecked emails too: mail that is missed does less harm than mail that is unwanted. */
export function withdrawConsent(customerId: number): void {
  noteNo(customerId);
  new Set([...checkedEmailsOf(customerId), ...ownEmailsOf(customerId)]).forEach(unlistEmail);
}
