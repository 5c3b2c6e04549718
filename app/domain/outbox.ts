import { and, count, desc, eq, gt, isNotNull, isNull, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { outbox } from "~/db/schema";
import { inserter, rowsBy } from "~/db/statements";
import { DAY, now } from "~/lib/clock";
import type { Letter, Mail } from "~/lib/letters";
import { paginate, type Page, type Paging } from "~/lib/paging";
import { existing, Refusal } from "~/lib/refusal";
import { adminEmails } from "./accounts/users";
import { dropJob, enqueue } from "./jobs";
import { getSettings } from "./settings";

/** Older news would only puzzle its reader, so after this a letter goes only if an admin asks. */
export const MAIL_PATIENCE = 3 * DAY;

const addMail = inserter(outbox);
const mailById = rowsBy(outbox, outbox.id);

const jobKey = (mailId: number) => `mail:${mailId}`;

function sendSoon(mailId: number): void {
  enqueue("send-mail", { mailId }, { key: jobKey(mailId) });
}

/** Orders taken in a chat may have no email, and then there is no one to write to. */
export function queueMail(recipient: string | null, letter: Letter): void {
  if (!recipient) return;
  sendSoon(addMail({ recipient, letter }));
}

/** Goes to the shop's contact address, or to every admin until one is set. */
export function queueOwnerMail(letter: Letter): void {
  const { email } = getSettings("shop");
  for (const recipient of email ? [email] : adminEmails()) queueMail(recipient, letter);
}

export function findMail(id: number): Mail | undefined {
  return mailById(id)[0];
}

export function listMail(
  { search = "", status }: { search?: string; status?: string },
  paging: Paging,
): Page<Mail> {
  const where = and(
    search ? sql`instr(${outbox.recipient}, ${search.trim().toLowerCase()})` : undefined,
    status === "sent" ? isNotNull(outbox.sentAt) : undefined,
    status === "unsent" ? isNull(outbox.sentAt) : undefined,
  );
  const total = db.select({ total: count() }).from(outbox).where(where).get()?.total ?? 0;

  return paginate(total, paging, (limit, offset) =>
    db
      .select()
      .from(outbox)
      .where(where)
      .orderBy(desc(outbox.id))
      .limit(limit)
      .offset(offset)
      .all(),
  );
}

export function markSent(id: number): void {
  db.update(outbox).set({ sentAt: now(), lastError: null }).where(eq(outbox.id, id)).run();
}

export function markUnsent(id: number, lastError: string): void {
  db.update(outbox).set({ lastError }).where(eq(outbox.id, id)).run();
}

export function retryMail(id: number): void {
  transaction(() => {
    if (existing(findMail(id), "Mail").sentAt !== null) {
      throw new Refusal("This mail has already been sent", { kind: "conflict" });
    }
    db.update(outbox).set({ lastError: null }).where(eq(outbox.id, id)).run();
    sendSoon(id);
  });
}

/** Sends what was written while the shop had no mail server. */
export function releaseWaitingMail(): void {
  const waiting = and(
    isNull(outbox.sentAt),
    isNull(outbox.lastError),
    gt(outbox.createdAt, now() - MAIL_PATIENCE),
  );
  transaction(() => {
    for (const { id } of db.select().from(outbox).where(waiting).all()) sendSoon(id);
  });
}

function discard(where?: ReturnType<typeof and>): void {
  for (const { id } of db.delete(outbox).where(where).returning().all()) dropJob(jobKey(id));
}

export function discardMailTo(recipient: string, kind?: Letter["kind"]): void {
  const ofKind = kind && sql`${outbox.letter} ->> 'kind' = ${kind}`;
  discard(and(eq(outbox.recipient, recipient), ofKind));
}

export function discardOutbox(): void {
  discard();
}
