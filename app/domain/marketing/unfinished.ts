import { or, sql, type SQL } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { DAY, HOUR, now } from "~/lib/clock";
import { nameOn } from "~/lib/customers/contacts";
import { canBeBought } from "~/lib/marketing/reminders";
import { mapPage, pageOfList, type Paging } from "~/lib/paging";
import { listEmail } from "../customers/consent";
import { ordersBy } from "../customers/identity";
import { matchCustomer } from "../customers/matching";
import { codeOf } from "../orders/placing/follow-cart";
import { orderRow } from "../orders/records";
import { queueMail } from "../outbox";
import { mayBePaid } from "../payments/confirming";
import { getSettings } from "../settings";
import { findSubscriber } from "../users/subscribers";
import { noteReminded, toOrderReminder } from "./reminders";

// Checkouts that were left unpaid: the last of each person who has not ordered since.

const TIME_LISTED = 14 * DAY;
/** The email goes between these two, counted from the start of the checkout. */
const EARLIEST_EMAIL = 2 * HOUR;
const LATEST_EMAIL = 2 * DAY;

interface Checkout {
  id: string;
  /** Whatever could show that two checkouts are one person's. */
  cart: string;
  email: string;
  phone: string | null;
  createdAt: number;
  remindedAt: number | null;
  messagedAt: number | null;
  isPaying: number;
  hasOrdered: number;
}

const itsCustomer = { userId: sql`it.user_id`, email: sql`it.email`, phone: sql`it.phone` };

/** Newest first. With an id, only those that share that checkout's cart, email or phone. */
function recentCheckouts(id?: string): Checkout[] {
  const same = (column: SQL) => sql`${column} = (SELECT ${column} FROM orders WHERE id = ${id})`;
  const whose = id ? or(same(sql`cart_id`), same(sql`email`), same(sql`phone`)) : sql`TRUE`;
  return db.all<Checkout>(sql`
    SELECT id, 'cart ' || cart_id AS cart, email, phone, created_at AS createdAt,
      reminded_at AS remindedAt, messaged_at AS messagedAt,
      hold_expires_at > ${now()} OR ${mayBePaid(sql`it.id`)}
        OR EXISTS (SELECT 1 FROM payments WHERE order_id = it.id AND received_at NOT NULL)
        AS isPaying,
      replaced_by NOT NULL OR EXISTS (
        SELECT 1 FROM orders
        WHERE (cart_id = it.cart_id OR ${ordersBy(itsCustomer)}) AND +placed_at >= it.created_at
      ) AS hasOrdered
    FROM orders AS it INDEXED BY orders_unplaced
    WHERE status = 'checkout' AND created_at > ${now() - TIME_LISTED} AND email NOT NULL
      AND ${whose}
    ORDER BY created_at DESC`);
}

const keysOf = ({ cart, email, phone }: Checkout) => [cart, email, phone ?? email];

/** Every unfinished checkout. With an id, only that one, if it is unfinished. */
function unfinished(id?: string): (Checkout & { wasReminded: boolean })[] {
  const all = recentCheckouts(id);
  const passed = new Set(all.filter(({ isPaying }) => isPaying).flatMap(keysOf));
  const reminded = new Set(all.filter(({ remindedAt }) => remindedAt).flatMap(keysOf));

  return all.flatMap((checkout) => {
    const keys = keysOf(checkout);
    const isPassed = keys.some((key) => passed.has(key));
    for (const key of keys) passed.add(key);
    if (isPassed || checkout.hasOrdered || (id && id !== checkout.id)) return [];
    return { ...checkout, wasReminded: keys.some((key) => reminded.has(key)) };
  });
}

function toUnfinished(id: string) {
  const checkout = orderRow(id);
  const { email, phone, marketingConsentAt, createdAt, total } = checkout;
  const record = matchCustomer({ name: nameOn(checkout), email, phone });
  return {
    ...toOrderReminder(checkout, createdAt),
    hasOptedOut: marketingConsentAt === null && Boolean(record?.hasOptedOut),
    customerId: record?.id,
    amount: total,
    code: codeOf(checkout),
  };
}

/** Those who have been messaged come last. */
export function listUnfinished(paging: Paging) {
  const isDone = ({ messagedAt }: Checkout) => Number(messagedAt !== null);
  const all = unfinished().sort((a, b) => isDone(a) - isDone(b));
  return mapPage(pageOfList(all, paging), ({ id }) => toUnfinished(id));
}

export function findUnfinished(id: string) {
  return unfinished(id).length > 0 ? toUnfinished(id) : undefined;
}

/** Someone who leaves two checkouts still gets one email. */
function isDueAnEmail(checkout: ReturnType<typeof unfinished>[number]): boolean {
  const { id, email, createdAt, wasReminded, messagedAt } = checkout;
  const age = now() - createdAt;
  if (age < EARLIEST_EMAIL || age >= LATEST_EMAIL || wasReminded || messagedAt) return false;
  const hasAgreed = findSubscriber({ email }) || orderRow(id).marketingConsentAt;
  return Boolean(hasAgreed) && canBeBought(toUnfinished(id));
}

export function checkoutsToRemind(): string[] {
  if (!getSettings("marketing").checkoutEmails) return [];
  return unfinished()
    .filter(isDueAnEmail)
    .map(({ id }) => id);
}

export function mailCheckoutReminder(id: string): void {
  transaction(() => {
    if (!unfinished(id).some(isDueAnEmail)) return;
    const { email, marketingConsentAt } = orderRow(id);
    // Someone who ticked the box joins the list now, so that the email has a way to unsubscribe.
    if (email && marketingConsentAt) listEmail(email, marketingConsentAt);
    noteReminded(id);
    queueMail(email, { kind: "checkout-reminder", checkoutId: id });
  });
}
