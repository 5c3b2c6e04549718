import { asc, desc, eq, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { subscribers } from "~/db/schema";
import { paginate, type Page, type Paging } from "~/lib/paging";
import type { Subscriber } from "~/lib/users";
import { listEmail, unlistEmail } from "../customers/consent";
import { queueMail } from "../outbox";
import { countRows } from "../rows";
import { countTry, spendTry, waitFor } from "./throttle";

type SubscriberRow = typeof subscribers.$inferSelect;

/** Subscribing again changes nothing and answers the same, so it tells no one who is on the list. */
export function subscribe(email: string, from?: string): void {
  transaction(() => {
    spendTry("subscribe-network", from);
    addSubscriber(email);
  });
}

/** Never refuses, so that it can be part of placing an order. The caller holds a transaction. */
export function addSubscriber(email: string): void {
  const isNew = listEmail(email);
  if (!isNew || waitFor("subscribe", email) > 0) return;
  countTry("subscribe", email);
  queueMail(email, { kind: "newsletter-welcome" });
}

export function unsubscribe(email: string): void {
  transaction(() => unlistEmail(email));
}

export function findSubscriber(
  by: { id: number } | { email: string } | { token: string },
): SubscriberRow | undefined {
  const first = db.select().from(subscribers);
  if ("id" in by) return first.where(eq(subscribers.id, by.id)).get();
  if ("email" in by) return first.where(eq(subscribers.email, by.email)).get();
  return first.where(eq(subscribers.unsubscribeToken, by.token)).get();
}

const NEWEST_FIRST = [desc(subscribers.createdAt), desc(subscribers.id)];

const matching = (search: string) =>
  sql`instr(${subscribers.email}, ${search.trim().toLowerCase()})`;

export function listSubscribers(
  { search = "", byEmail }: { search?: string; byEmail?: boolean },
  paging: Paging,
): Page<Subscriber> {
  const where = matching(search);
  const total = countRows(subscribers, where);

  return paginate(total, paging, (limit, offset) =>
    db
      .select({ id: subscribers.id, email: subscribers.email, createdAt: subscribers.createdAt })
      .from(subscribers)
      .where(where)
      .orderBy(...(byEmail ? [asc(subscribers.email)] : NEWEST_FIRST))
      .limit(limit)
      .offset(offset)
      .all(),
  );
}

export function allSubscribers(search = ""): SubscriberRow[] {
  return db
    .select()
    .from(subscribers)
    .where(matching(search))
    .orderBy(...NEWEST_FIRST)
    .all();
}
