import { sql, type SQL } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { refillReminders } from "~/db/schema";
import { DAY, now } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";
import { groupBy, type Group } from "~/lib/lists";
import type { Reminder } from "~/lib/marketing/reminders";
import { mapPage, pageOfList, type Page, type Paging } from "~/lib/paging";
import { unitsPacked } from "../batches/sold";
import { isPublished } from "../catalogue/listing/cards";
import { isOffered } from "../catalogue/variants";
import { checkedEmailsOf, customerRow } from "../customers/records";
import { toFoundCustomer } from "../customers/search";
import { orderRow } from "../orders/records";
import { queueMail } from "../outbox";
import { isAmong } from "../text-search";
import { findSubscriber } from "../users/subscribers";
import { toReminderItem } from "./reminders";

// Who is running out is worked out on each read. Only that they have been told is stored.

/** Time to order and to deliver. Something that lasts under four weeks gets a quarter of its days. */
const DAYS_AHEAD = 7;
const DAYS_LISTED_AFTER = 14;
/** Older orders are not looked at, though one that took longer than this to ship could be due. */
const SLOWEST_SHIPPING_DAYS = 30;

interface DueLine {
  lineId: number;
  orderId: string;
  customerId: number;
  variantId: number;
  quantity: number;
  runsOutAt: number;
  remindedAt: number | null;
  messagedAt: number | null;
}

const lastsDays = sql`coalesce(variants.lasts_days, products.lasts_days)`;

/** The lines that were sold about long enough ago, found without reading any order. */
const likelyLines = () => sql`SELECT line_id FROM (
    SELECT product_id, min(${lastsDays}) AS shortest, max(${lastsDays}) AS longest
    FROM variants JOIN products ON products.id = product_id
    WHERE ${lastsDays} NOT NULL GROUP BY product_id
  ) CROSS JOIN line_sales USING (product_id)
  WHERE day <= ${now()} - (shortest - ${DAYS_AHEAD + 1}) * ${DAY}
    AND day >= ${now()} - (longest * units + ${DAYS_LISTED_AFTER + SLOWEST_SHIPPING_DAYS + 2}) * ${DAY}`;

const hasBoughtAgain = sql`EXISTS (
  SELECT 1 FROM orders AS later CROSS JOIN order_lines AS again
    ON again.order_id = later.id AND again.product_id = line.product_id
  WHERE later.customer_id = orders.customer_id AND later.placed_at > orders.placed_at
    AND later.status <> 'cancelled' AND again.quantity > again.cancelled)`;

const wasRecalled = sql`EXISTS (
  SELECT 1 FROM stock_movements CROSS JOIN batches ON batches.id = batch_id
  WHERE stock_movements.order_id = orders.id AND order_line_id = line.id AND recalled_at NOT NULL
  GROUP BY batches.id HAVING ${unitsPacked} > 0)`;

/** Soonest first. A line counts from the day on which its parcel left. */
function dueAmong(lines: SQL, daysEarly = 0): DueLine[] {
  const days = sql`${lastsDays} * (line.quantity - line.cancelled)`;
  const runsOutAt = sql`iif(line.parcel > 1, line.sent_at, orders.shipped_at) + ${days} * ${DAY}`;
  const today = startOfDay(now());
  return db.all<DueLine>(sql`
    SELECT line.id AS lineId, orders.id AS orderId, orders.customer_id AS customerId,
      variants.id AS variantId, line.quantity - line.cancelled AS quantity, ${runsOutAt} AS runsOutAt,
      told.reminded_at AS remindedAt, told.messaged_at AS messagedAt
    FROM order_lines AS line
    CROSS JOIN variants ON variants.id = line.variant_id
    CROSS JOIN products ON products.id = line.product_id
    CROSS JOIN orders ON orders.id = line.order_id
    LEFT JOIN refill_reminders AS told ON told.line_id = line.id
    WHERE ${lines} AND ${isOffered} AND ${isPublished} AND line.returned = 0 AND line.quantity > line.cancelled
      AND +orders.status IN ('shipped', 'delivered') AND orders.money_state <> 'refunded'
      AND +orders.customer_id NOT NULL
      AND ${runsOutAt} - min(${DAYS_AHEAD}, ${days} / 4) * ${DAY} < ${today + (1 + daysEarly) * DAY}
      AND ${runsOutAt} >= ${today - DAYS_LISTED_AFTER * DAY}
      AND NOT ${hasBoughtAgain} AND NOT ${wasRecalled}
    ORDER BY runsOutAt, line.id`);
}

const dueLines = () => dueAmong(sql`line.id IN (${likelyLines()})`);

/** An order's other lines that fall due within these days go in the same email. */
const DAYS_TAKEN_ALONG = 7;

const stillDue = (lineIds: number[]) => dueAmong(isAmong(sql`line.id`, lineIds), DAYS_TAKEN_ALONG);

function withTheirOrders(lines: DueLine[]): DueLine[] {
  const orderIds = lines.map(({ orderId }) => orderId);
  return dueAmong(isAmong(sql`line.order_id`, orderIds), DAYS_TAKEN_ALONG);
}

const groupsOf = (lines: DueLine[], keyOf: (line: DueLine) => string) => [
  ...groupBy(lines, keyOf).values(),
];

function toRefill(lines: Group<DueLine>): Reminder & { customerId: number } {
  const [{ customerId, orderId, runsOutAt, messagedAt }] = lines;
  const record = customerRow(customerId);
  return {
    id: lines.map(({ lineId }) => lineId).join("-"),
    customerId,
    name: record.name,
    phone: orderRow(orderId).phone ?? toFoundCustomer(record).phone,
    items: lines.map(toReminderItem),
    at: runsOutAt,
    remindedAt: lines.findLast(({ remindedAt }) => remindedAt)?.remindedAt ?? null,
    messagedAt,
    hasOptedOut: record.hasOptedOut,
  };
}

/** A row for each customer. Those who have been messaged come last. */
export function listRefills(paging: Paging): Page<ReturnType<typeof toRefill>> {
  const isDone = ({ messagedAt }: DueLine) => Number(messagedAt !== null);
  const groups = groupsOf(dueLines(), (line) => `${line.customerId} ${isDone(line)}`);
  groups.sort(([a], [b]) => isDone(a) - isDone(b));
  return mapPage(pageOfList(groups, paging), toRefill);
}

/** What is still true of an email that has been waiting to go. */
export function findRefill(lineIds: number[]): Reminder | undefined {
  const [first, ...others] = stillDue(lineIds);
  return first && toRefill([first, ...others]);
}

type Told = Omit<typeof refillReminders.$inferInsert, "lineId">;

function noteTold(lines: DueLine[], told: Told): void {
  for (const { lineId } of lines) {
    db.insert(refillReminders)
      .values({ lineId, ...told })
      .onConflictDoUpdate({ target: refillReminders.lineId, set: told })
      .run();
  }
}

export function setRefillMessaged(id: string, isMessaged: boolean): void {
  const lineIds = id.split("-").map(Number).filter(Number.isSafeInteger);
  transaction(() => noteTold(stillDue(lineIds), { messagedAt: isMessaged ? now() : null }));
}

/** The order's own email. One from a chat may have none, and then its customer's will do. */
function subscribedEmailFor({ orderId, customerId }: DueLine): string | undefined {
  const { email } = orderRow(orderId);
  if (customerRow(customerId).hasOptedOut) return undefined;
  return (email ? [email] : checkedEmailsOf(customerId)).find((email) => findSubscriber({ email }));
}

const isUntold = (line: DueLine) => line.remindedAt === null && line.messagedAt === null;

/** The ids of the lines that no one has been told of, for each customer. */
export function untoldRefills(): number[][] {
  const groups = groupsOf(dueLines().filter(isUntold), (line) => String(line.customerId));
  return groups.map((lines) => lines.map(({ lineId }) => lineId));
}

/** One email, if they agreed to offers. What is sold out waits until it is back. */
export function mailRefill(lineIds: number[]): void {
  transaction(() => {
    const isToTell = (line: DueLine) => isUntold(line) && toReminderItem(line).isAvailable;
    const lines = withTheirOrders(stillDue(lineIds).filter(isToTell)).filter(isToTell);
    for (const theirs of groupsOf(lines, (line) => subscribedEmailFor(line) ?? "")) {
      const email = subscribedEmailFor(theirs[0]);
      if (!email) continue;
      noteTold(theirs, { remindedAt: now() });
      queueMail(email, { kind: "refill-reminder", lineIds: theirs.map(({ lineId }) => lineId) });
    }
  });
}
