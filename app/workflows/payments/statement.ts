import { setImmediate as letOthersIn } from "node:timers/promises";
import { transaction } from "~/db/connection";
import { audit } from "~/domain/audit-log";
import { readFact, writeFact } from "~/domain/installation";
import { putBankCreditsToOrders } from "~/domain/payments/statement/decide";
import { placeReversal, saveReversals } from "~/domain/payments/statement/reversals";
import { noteStatementUntil, reviewBankCredits } from "~/domain/payments/statement/review";
import { saveBankCredits } from "~/domain/payments/statement/store";
import { tieOpenCredits, tieReversedCredits } from "~/domain/payments/statement/ties";
import type { ActorId } from "~/lib/audit";
import { groupBy, slicesOf } from "~/lib/lists";
import { sum } from "~/lib/money";
import {
  choiceOf,
  firstDayKept,
  markOf,
  STATEMENT_PAGE,
  type ChosenColumns,
  type Statement,
  type StatementRow,
} from "~/lib/payments/statement";
import { plural } from "~/lib/text";
import { askReader } from "../importing/reader/ask";

// A step is one transaction, for which shoppers wait.
const ROWS_A_STEP = 300;
const AMOUNTS_A_STEP = 100;
const DECISIONS_A_STEP = 20;

async function inSteps<Item, Result>(slices: Item[][], step: (slice: Item[]) => Result) {
  const results: Result[] = [];
  for (const slice of slices) {
    results.push(transaction(() => step(slice)));
    await letOthersIn();
  }
  return results;
}

/** Rows of one day and amount can only be told apart together, so they stay in one step. */
function alikeOf<Row extends StatementRow>(rows: Row[]): Row[][][] {
  const groups = groupBy(rows, ({ day, amount }) => `${day} ${amount}`);
  return slicesOf([...groups.values()], ROWS_A_STEP, (group) => group.length);
}

/** It pays for no order. Stopped half way, it is finished by uploading the statement again. */
async function keepStatement({ credits, reversals, lastDay }: Statement) {
  const fresh = await inSteps(alikeOf(credits), (groups) => sum(groups.map(saveBankCredits)));
  const unplaced = await inSteps(alikeOf(reversals), (groups) => groups.flatMap(saveReversals));
  await inSteps(slicesOf(unplaced.flat(), DECISIONS_A_STEP), (some) => {
    for (const { id, row } of some) placeReversal(id, row);
  });

  const amounts = new Set([...credits, ...reversals].map(({ amount }) => amount));
  const tied = await inSteps(slicesOf([...amounts], AMOUNTS_A_STEP), (some) => {
    const count = tieOpenCredits(some);
    tieReversedCredits(some, firstDayKept());
    return count;
  });
  noteStatementUntil(lastDay);
  return { fresh: sum(fresh), tied: sum(tied) };
}

export function chooseColumns(chosen: ChosenColumns): void {
  writeFact("statement-columns", JSON.stringify(chosen));
}

/** Keeps a file's credits, or answers with a question about its columns. */
export async function uploadStatement(path: string, asks: boolean, actorId: ActorId) {
  const chosen: ChosenColumns | null = JSON.parse(readFact("statement-columns") ?? "null");
  const read = await askReader("statement", { path, asks, chosen: chosen ?? undefined });
  if ("question" in read) return read;

  const kept = await keepStatement(read.statement);
  const message = `Bank statement uploaded, with ${plural(kept.fresh, "new credit")}`;
  audit({ topic: "money", message, path: STATEMENT_PAGE, actorId });
  return { ...read, ...kept };
}

/** Confirms those of the matches that were shown which are still sure, and counts them. */
export async function confirmSure(shown: string[], actorId: ActorId): Promise<number> {
  const marks = new Set(shown);
  const choices = reviewBankCredits()
    .proposals.flatMap(({ credit, verdict, suggestions: [first] }) =>
      verdict === "sure" && first ? choiceOf(credit, first) : [],
    )
    .filter((choice) => marks.has(markOf(choice)));
  const steps = slicesOf(choices, DECISIONS_A_STEP);
  return sum(await inSteps(steps, (some) => putBankCreditsToOrders(some, actorId)));
}
