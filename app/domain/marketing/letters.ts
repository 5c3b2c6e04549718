import { desc, eq, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { letters } from "~/db/schema";
import { rowsBy } from "~/db/statements";
import {
  OUTCOMES,
  type Audience,
  type LetterState,
  type LetterText,
  type Outcome,
} from "~/lib/marketing/letters";
import { mapPage, type Paging } from "~/lib/paging";
import { existing, Refusal } from "~/lib/refusal";
import { findCode } from "../pricing/discounts";
import { whyNeverUsable } from "../pricing/offers";
import { sha256 } from "../random";
import { pageOfRows } from "../rows";

// Letters as the owner writes them. `letter-sending.ts` takes them from there.

export type LetterRow = typeof letters.$inferSelect;

const byId = rowsBy(letters, letters.id);
const byForm = rowsBy(letters, letters.formId);

export const letterRow = (id: number) => existing(byId(id)[0], "Letter");

function outcomesOf(letterId: number): Record<Outcome, number> {
  const counted = db.values<[Outcome, number]>(sql`
    SELECT iif(outcome = 'waiting' AND subscriber_id IS NULL, 'left', outcome), count(*)
    FROM letter_mails WHERE letter_id = ${letterId} GROUP BY 1`);
  const none = Object.keys(OUTCOMES).map((outcome) => [outcome, 0]);
  return Object.fromEntries([...none, ...counted]);
}

function stateOf({ startedAt, isStopped }: LetterRow, waiting: number): LetterState {
  if (startedAt === null) return "Draft";
  if (waiting === 0) return "Sent";
  return isStopped ? "Stopped" : "Sending";
}

/** The Send button carries this, so that what goes is what its page showed. */
function markOf({ subject, body, productIds, code, audience }: LetterRow): string {
  return sha256(JSON.stringify([subject, body, productIds, code, audience])).slice(0, 16);
}

function toLetter(row: LetterRow) {
  const outcomes = outcomesOf(row.id);
  return { ...row, outcomes, state: stateOf(row, outcomes.waiting), mark: markOf(row) };
}

export type Letter = ReturnType<typeof toLetter>;

export const findLetter = (id: number): Letter | undefined => byId(id).map(toLetter)[0];

export function listLetters(paging: Paging) {
  return mapPage(pageOfRows(letters, { order: desc(letters.id) }, paging), toLetter);
}

export function updateLetter(id: number, changes: Partial<LetterRow>): void {
  db.update(letters).set(changes).where(eq(letters.id, id)).run();
}

export function whyCodeIsOver(code: string | null): string | undefined {
  if (code === null) return undefined;
  const discount = findCode(code);
  if (!discount?.active) return `No code called ${code} is switched on`;
  return whyNeverUsable(discount, { userId: null, email: null })?.replace("This code", code);
}

export function requireWorkingCode(code: string | null): void {
  const problem = whyCodeIsOver(code);
  if (problem) throw new Refusal(problem, { field: "code" });
}

type Written = LetterText & { audience: Audience };

/** A stopped letter's words can still be mended for those who wait. Its list stays as it began. */
export function changeLetter(id: number, { audience, ...text }: Written): void {
  transaction(() => {
    const { state } = toLetter(letterRow(id));
    if (state === "Sending" || state === "Sent") {
      const why =
        state === "Sent" ? "has gone, so it stays as it was" : "is going out. Stop it first";
      throw new Refusal(`This letter ${why}.`, { kind: "conflict" });
    }
    requireWorkingCode(text.code);
    updateLetter(id, state === "Draft" ? { ...text, audience } : text);
  });
}

/** Answers with its id. The same form again changes the letter that it made. */
export function addLetter(written: Written, formId?: string): number {
  return transaction(() => {
    const [made] = formId ? byForm(formId) : [];
    if (made) {
      changeLetter(made.id, written);
      return made.id;
    }
    requireWorkingCode(written.code);
    return db
      .insert(letters)
      .values({ ...written, formId })
      .returning()
      .get().id;
  });
}

export function deleteLetter(id: number): void {
  transaction(() => {
    if (byId(id)[0]?.startedAt) {
      throw new Refusal("A letter that has gone out stays in the list", { kind: "conflict" });
    }
    db.delete(letters).where(eq(letters.id, id)).run();
  });
}
