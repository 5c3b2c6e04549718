import { json } from "@remix-run/node";
import { z } from "zod";
import { markReversalSeen } from "~/domain/payments/statement/decide";
import {
  claimsWithNoMoney,
  reversedPayments,
  reviewBankCredits,
  statementsUntil,
  unclearReversals,
} from "~/domain/payments/statement/review";
import { UnreadableFile } from "~/lib/importing/report";
import { sum } from "~/lib/money";
import { pageOfList, pagingFrom } from "~/lib/paging";
import {
  choiceOf,
  markOf,
  STATEMENT_LIMITS,
  STATEMENT_PAGE,
  type Proposal,
  type Statement,
} from "~/lib/payments/statement";
import { columnsSchema, questionSchema, seenSchema } from "~/lib/schemas/statement";
import { plural } from "~/lib/text";
import { MEGABYTE } from "~/lib/uploads";
import { chooseColumns, confirmSure, uploadStatement } from "~/workflows/payments/statement";
import { unreadableForm } from "../body";
import { handleForm, parseOrRefuse, readForm } from "../forms";
import { requirePermission } from "../guards";
import { isMultipart, withMultipart } from "../multipart";
import { actThenReturn, redirectWithNotice } from "../notices";
import { wholeFile } from "../received-files";

const PAGE_SIZE = 25;

export function statementScreen(params: URLSearchParams) {
  const { proposals, unread } = reviewBankCredits();
  const pageOf = <Item>(items: Item[], name: string) =>
    pageOfList(items, pagingFrom(params, PAGE_SIZE, name));
  const judged = (verdict: Proposal["verdict"]) =>
    proposals.filter((one) => one.verdict === verdict);
  const sure = judged("sure");

  return {
    until: statementsUntil(),
    unread,
    reversed: reversedPayments(),
    unclear: unclearReversals(),
    sure: {
      page: pageOf(sure, "matches"),
      amount: sum(sure.map(({ credit }) => credit.amount)),
      marks: sure.flatMap(({ credit, suggestions }) =>
        suggestions.map((only) => markOf(choiceOf(credit, only))),
      ),
    },
    check: pageOf(judged("check"), "doubts"),
    noOrder: pageOf(judged("no-order").reverse(), "credits"),
    notSales: pageOf(judged("not-a-sale").reverse(), "others"),
    claims: pageOf(claimsWithNoMoney(proposals), "claims"),
  };
}

function describeUpload(statement: Statement, fresh: number, tied: number): string {
  const { credits, tooOld, pending, cautions } = statement;
  const reversed = credits.filter(({ isReversed }) => isReversed).length;
  const known = credits.length - reversed - fresh;
  return [
    `${plural(fresh, "new credit")}.`,
    known > 0 && `Read before: ${known}.`,
    tied > 0 && `Already confirmed by hand: ${tied}.`,
    reversed > 0 && `Failed or reversed: ${reversed}.`,
    pending > 0 && `Still pending at the bank: ${pending}.`,
    tooOld > 0 && `Left out as over ${STATEMENT_LIMITS.days} days old: ${tooOld}.`,
    ...cautions,
  ]
    .filter(Boolean)
    .join(" ");
}

function receiveStatement(request: Request, actorId: number) {
  const { megabytes } = STATEMENT_LIMITS;
  const tooLarge = new UnreadableFile(`That file is over ${megabytes} MB. Download fewer days.`);
  const limitFor = (field: string) => (field === "file" ? megabytes * MEGABYTE : 0);

  return withMultipart(request, limitFor, (files, form) => {
    // Conform treats an answer that echoes no field as a reset, and drops its errors.
    form.set("file", "");
    return handleForm(form, z.object({ asks: z.boolean().default(false) }), async ({ asks }) => {
      const file = files.find(({ field }) => field === "file");
      if (!file) throw new UnreadableFile("Choose a file that is not empty");
      const outcome = await uploadStatement(wholeFile(file, tooLarge), asks, actorId);
      if ("question" in outcome) return json({ columns: outcome.question });
      const news = describeUpload(outcome.statement, outcome.fresh, outcome.tied);
      return redirectWithNotice(STATEMENT_PAGE, "success", news);
    });
  });
}

async function confirmShown(shown: string[], actorId: number) {
  const confirmed = await confirmSure(shown, actorId);
  const news = `${plural(confirmed, "transfer")} confirmed.`;
  if (confirmed === shown.length) return redirectWithNotice(STATEMENT_PAGE, "success", news);
  const rest = "The rest were confirmed already, or have changed since that page was opened.";
  return redirectWithNotice(STATEMENT_PAGE, "warning", `${news} ${rest}`);
}

function questionIn(form: FormData) {
  try {
    return questionSchema.parse(JSON.parse(String(form.get("question"))));
  } catch (error) {
    throw unreadableForm(error);
  }
}

async function saveColumns(form: FormData) {
  const question = questionIn(form);
  const answer: Response = await handleForm(form, columnsSchema, ({ columns }) => {
    chooseColumns({ layout: question.layout, columns });
    const news = "The columns are saved. Now upload the statement again.";
    return redirectWithNotice(STATEMENT_PAGE, "success", news);
  });
  if (answer.status === 303) return answer;
  return json({ ...(await answer.json()), columns: question }, answer.status);
}

export async function statementAction(request: Request, actorId: number) {
  if (isMultipart(request)) return receiveStatement(request, actorId);

  const form = await readForm(request);
  if (form.get("intent") === "confirm")
    return confirmShown(form.getAll("sure").map(String), actorId);
  if (form.get("intent") !== "seen") return saveColumns(form);

  await requirePermission(request, "manage-money");
  return actThenReturn(STATEMENT_PAGE, () => {
    markReversalSeen(parseOrRefuse(form, seenSchema), actorId);
    return "That reversal is marked as dealt with";
  });
}
