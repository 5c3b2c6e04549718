import { and, desc, eq, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { letterChats } from "~/db/schema";
import { customerRow, findCustomerRow } from "../customers/records";
import { phonesIn } from "./audience";
import type { LetterRow } from "./letters";

// "WhatsApp one by one". The list is read afresh at each step, so someone who says no leaves it.

export function chatProgress({ id, audience }: LetterRow) {
  const passed = db
    .select()
    .from(letterChats)
    .where(eq(letterChats.letterId, id))
    .orderBy(desc(sql`rowid`))
    .all();
  const passedIds = new Set(passed.map(({ customerId }) => customerId));
  const all = phonesIn(audience);
  // A household's phone gets one message, however many records share it.
  const done = new Set(all.flatMap((one) => (passedIds.has(one.customerId) ? one.phone : [])));
  const ahead = all.filter(({ phone }) => !done.has(phone));
  const skipped = passed.filter(({ isSkipped }) => isSkipped).length;
  const [next] = ahead;
  return {
    next: next && { ...next, name: customerRow(next.customerId).name },
    left: new Set(ahead.map(({ phone }) => phone)).size,
    sent: passed.length - skipped,
    skipped,
    lastId: passed[0]?.customerId,
  };
}

/** Each step names its customer, so a second tap does not pass the next one too. */
export function passCustomer(letterId: number, customerId: number, isSkipped: boolean): void {
  if (!findCustomerRow(customerId)) return;
  db.insert(letterChats).values({ letterId, customerId, isSkipped }).onConflictDoNothing().run();
}

export function returnToCustomer(letterId: number, customerId: number): void {
  db.delete(letterChats)
    .where(and(eq(letterChats.letterId, letterId), eq(letterChats.customerId, customerId)))
    .run();
}
