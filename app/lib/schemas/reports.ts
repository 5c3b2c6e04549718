import { z } from "zod";
import { now } from "../clock";
import { parseDay, startOfDay, startOfMonth } from "../dates";
import { EXPENSE_KINDS, type ExpenseKind } from "../reports/expenses";
import { GROUPINGS, type Grouping, type Period } from "../reports/figures";
import { amount, day as dayField, text } from "./fields";

const day = z.iso.date().transform(parseDay).optional().catch(undefined);

const query = z.object({
  from: day,
  to: day,
  by: z.enum(Object.keys(GROUPINGS) as Grouping[]).catch("day"),
});

/** Reads a report's address. Without dates it is this month so far, and dates may come either way round. */
export function reportFrom(params: URLSearchParams): { period: Period; by: Grouping } {
  const {
    by,
    to = startOfDay(now()),
    from = startOfMonth(to),
  } = query.parse(Object.fromEntries(params));
  return { by, period: { from: Math.min(from, to), to: Math.max(from, to) } };
}

const EARLIEST_EXPENSE = parseDay("2000-01-01");

export const expenseSchema = z.object({
  paidOn: dayField("Date")
    .refine((day) => day <= now(), "Date cannot be after today")
    .refine((day) => day >= EARLIEST_EXPENSE, "Check the year of the date"),
  amount,
  kind: z.enum(Object.keys(EXPENSE_KINDS) as ExpenseKind[], "Choose what it was for"),
  note: text("Note", 200).default(""),
  formId: text("Form", 100).optional(),
});
