import { eq, isNotNull, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { letterMails, letters } from "~/db/schema";
import { HOUR, now } from "~/lib/clock";
import { nextMorning, startOfDay } from "~/lib/dates";
import { people, type Outcome } from "~/lib/marketing/letters";
import { existing, Refusal } from "~/lib/refusal";
import { audit } from "../audit-log";
import { enqueue } from "../jobs";
import { getSettings, saveSettings } from "../settings";
import { findSubscriber } from "../users/subscribers";
import { subscribersIn } from "./audience";
import { findLetter, letterRow, requireWorkingCode, updateLetter, whyCodeIsOver } from "./letters";

// One job sends every letter, a mail at a time, so that a receipt never waits for more than one.

const RETRY_AFTER = HOUR;
const MOST_TRIES = 5;

export function sendLettersAt(time: number): void {
  enqueue("send-letters", {}, { delay: time - now(), key: "letters" });
}

/** Lists who is to get it, and starts. Answers with how many, or with nothing if it had started. */
export function startLetter(id: number, mark: string, actorId: number): number | undefined {
  return transaction(() => {
    const letter = existing(findLetter(id), "Letter");
    if (letter.state !== "Draft") return undefined;
    if (letter.mark !== mark) {
      throw new Refusal("The letter has changed since that page opened. Read it, then send it.", {
        kind: "conflict",
      });
    }

    requireWorkingCode(letter.code);
    const { changes } = db.run(sql`INSERT INTO letter_mails (letter_id, subscriber_id)
      SELECT ${id}, id FROM (${subscribersIn(letter.audience)}) ORDER BY id DESC`);
    if (changes === 0) throw new Refusal("No one on this list has agreed to emails");
    updateLetter(id, { startedAt: now() });
    sendLettersAt(now());
    const message = `Letter ${id}: started, to ${people(changes)}`;
    audit({ topic: "customers", message, path: `/admin/letters/${id}`, actorId });
    return changes;
  });
}

export function setLetterStopped(id: number, isStopped: boolean): void {
  transaction(() => {
    const { startedAt, code } = letterRow(id);
    if (startedAt === null) return;
    if (!isStopped) requireWorkingCode(code);
    updateLetter(id, { isStopped });
    if (!isStopped) sendLettersAt(now());
  });
}

/** A backup does not know who was mailed after it was made. */
export function stopEveryLetter(): void {
  db.update(letters).set({ isStopped: true }).where(isNotNull(letters.startedAt)).run();
}

export function setLettersPerDay(lettersPerDay: number): void {
  transaction(() => {
    saveSettings("marketing", { lettersPerDay });
    sendLettersAt(now());
  });
}

/** How many more of all letters' emails may go today. */
export function roomToday(): number {
  const { gone } = db.get<{ gone: number }>(sql`SELECT count(*) AS gone FROM letter_mails
    WHERE outcome <> 'waiting' AND tried_at >= ${startOfDay(now())}`);
  return Math.max(0, getSettings("marketing").lettersPerDay - gone);
}

type LetterMail = typeof letterMails.$inferSelect;

/** The first in line of each letter that is going out. One that was tried goes to the back. */
function firstInLine(): LetterMail[] {
  const firsts = sql`id IN (SELECT (
      SELECT id FROM letter_mails WHERE letter_id = letters.id AND outcome = 'waiting'
      ORDER BY tried_at, id LIMIT 1
    ) FROM letters WHERE started_at NOT NULL AND NOT is_stopped)`;
  return db.select().from(letterMails).where(firsts).orderBy(letterMails.id).all();
}

const dueAt = ({ triedAt }: LetterMail) => (triedAt === null ? now() : triedAt + RETRY_AFTER);

/** When the job next has something to send, if ever. */
export function nextLetterTime(): number | undefined {
  const times = firstInLine().map(dueAt);
  if (times.length === 0) return undefined;
  return roomToday() > 0 ? Math.min(...times) : nextMorning(now());
}

function updateMail(id: number, changes: Partial<LetterMail>): void {
  db.update(letterMails).set(changes).where(eq(letterMails.id, id)).run();
}

/** It is stored as tried before it is sent, so a crash can lose this one mail but never repeat it. */
export function takeLetterMail() {
  return transaction(() => {
    const mail = firstInLine().find((one) => dueAt(one) <= now());
    if (!mail || roomToday() === 0) return undefined;

    const letter = letterRow(mail.letterId);
    // Its words may promise what its code no longer gives.
    if (whyCodeIsOver(letter.code)) return void updateLetter(letter.id, { isStopped: true });

    const subscriber =
      mail.subscriberId === null ? undefined : findSubscriber({ id: mail.subscriberId });
    if (!subscriber) return void updateMail(mail.id, { outcome: "left", triedAt: null });
    const tries = mail.tries + 1;
    updateMail(mail.id, { outcome: "unsure", triedAt: now(), tries });
    return { id: mail.id, tries, triedBefore: mail.triedAt, letter, subscriber };
  });
}

type Taken = NonNullable<ReturnType<typeof takeLetterMail>>;

export function noteOutcome({ id }: Taken, outcome: Outcome): void {
  updateMail(id, { outcome });
}

/** It gives up on an address only if that address is at fault, or other mail has gone meanwhile. */
export function tryAgainLater(mail: Taken, { isTheirTrouble = false } = {}): void {
  const hasOtherMailGone = () =>
    db.get(sql`SELECT 1 FROM letter_mails WHERE outcome = 'sent' AND tried_at > ${mail.triedBefore}
      UNION ALL SELECT 1 FROM outbox WHERE sent_at > ${mail.triedBefore}`);
  const isHopeless = mail.tries >= MOST_TRIES && (isTheirTrouble || hasOtherMailGone());
  noteOutcome(mail, isHopeless ? "refused" : "waiting");
}
