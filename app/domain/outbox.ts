import { and, desc, eq, gt, isNotNull, isNull, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { outbox } from "~/db/schema";
import { inserter, rowsBy } from "~/db/statements";
import { DAY, now } from "~/lib/clock";
import type { MailTopic, Mail } from "~/lib/mail";
import type { Page, Paging } from "~/lib/paging";
import { existing, Refusal } from "~/lib/refusal";
import { dropJob, enqueue, hurryJobs } from "./jobs";
import { pageOfRows } from "./rows";
import { getSettings } from "./settings";
import { isAmong } from "./text-search";
import { adminEmails, orderMailStaff } from "./users/users";

/** Older news would only puzzle its reader, so after this a mail goes only if an admin asks. */
export const MAIL_PATIENCE = 3 * DAY;

const addMail = inserter(outbox);
const mailById = rowsBy(outbox, outbox.id);

const jobKey = (mailId: number) => `mail:${mailId}`;

/** These go to many people at once, and must not stand before a receipt or a reset link. */
const BULK: MailTopic["kind"][] = [
  "batch-recalled",
  "back-in-stock",
  "refill-reminder",
  "checkout-reminder",
];

function sendSoon(mailId: number, { kind }: MailTopic): void {
  enqueue(
    BULK.includes(kind) ? "send-bulk-mail" : "send-mail",
    { mailId },
    { key: jobKey(mailId) },
  );
}

/** Orders taken in a chat may have no email, and then there is no one to write to. */
export function queueMail(recipient: string | null, topic: MailTopic): void {
  if (!recipient) return;
  sendSoon(addMail({ recipient, topic }), topic);
}

/** The shop's contact address, or every admin until one is set. */
export function ownerEmails(): string[] {
  const { email } = getSettings("shop");
  return email ? [email] : adminEmails();
}

export function queueOwnerMail(topic: MailTopic): void {
  for (const recipient of ownerEmails()) queueMail(recipient, topic);
}

/** The owner hears of it, and so do the staff whom she has chosen. */
export function queueNewOrderMail(orderId: string): void {
  const recipients = new Set([...ownerEmails(), ...orderMailStaff()]);
  for (const recipient of recipients) queueMail(recipient, { kind: "new-order-alert", orderId });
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
  return pageOfRows(outbox, { where, order: desc(outbox.id) }, paging);
}

export function markSent(id: number): void {
  db.update(outbox).set({ sentAt: now(), lastError: null }).where(eq(outbox.id, id)).run();
}

export function markUnsent(id: number, lastError: string): void {
  db.update(outbox).set({ lastError }).where(eq(outbox.id, id)).run();
}

export function retryMail(id: number): void {
  transaction(() => {
    const { sentAt, topic } = existing(findMail(id), "Mail");
    if (sentAt !== null) {
      throw new Refusal("This mail has already been sent", { kind: "conflict" });
    }
    db.update(outbox).set({ lastError: null }).where(eq(outbox.id, id)).run();
    sendSoon(id, topic);
  });
}

/** Sends what was written while the shop had no mail server, or one that did not work. */
export function releaseWaitingMail(): void {
  const waiting = and(
    isNull(outbox.sentAt),
    isNull(outbox.lastError),
    gt(outbox.createdAt, now() - MAIL_PATIENCE),
  );
  transaction(() => {
    for (const mail of db.select().from(outbox).where(waiting).all()) sendSoon(mail.id, mail.topic);
    hurryJobs("send-mail");
    hurryJobs("send-bulk-mail");
  });
}

function discard(where?: ReturnType<typeof and>): void {
  for (const { id } of db.delete(outbox).where(where).returning().all()) dropJob(jobKey(id));
}

export function discardMailTo(recipient: string, kind?: MailTopic["kind"]): void {
  const ofKind = kind && sql`${outbox.topic} ->> 'kind' = ${kind}`;
  discard(and(eq(outbox.recipient, recipient), ofKind));
}

export function discardMailAbout(orderIds: string[]): void {
  discard(isAmong(sql`${outbox.topic} ->> 'orderId'`, orderIds));
}

/** For news that has stopped being true before it could be sent. */
export function discardUnsent(topic: MailTopic): void {
  discard(and(isNull(outbox.sentAt), eq(outbox.topic, topic)));
}

export function discardOutbox(): void {
  discard();
}
