import type { LoaderFunctionArgs } from "@remix-run/node";
import { findExpense } from "~/domain/expenses";
import { DAY, now } from "~/lib/clock";
import { formatDay, startOfMonth } from "~/lib/dates";
import { typedNaira } from "~/lib/money";
import type { Expense } from "~/lib/reports/expenses";
import { requirePermission } from "../guards";
import { found } from "../responses";

/** The list of the month that has this day, where its expense can be seen. */
export function expensesPath(day: number): string {
  const from = startOfMonth(day);
  if (from === startOfMonth(now())) return "/admin/expenses";
  return `/admin/expenses?from=${formatDay(from)}&to=${formatDay(startOfMonth(day, 1) - DAY)}`;
}

/** Guards a route under /admin/expenses/:id. */
export async function requireExpense({ request, params }: LoaderFunctionArgs) {
  const admin = await requirePermission(request, "manage-money");
  const expense = found(findExpense(Number(params.id) || 0), "Expense not found");
  return { admin, expense, back: expensesPath(expense.paidOn) };
}

export function expenseValues({ paidOn, amount, kind, note }: Expense) {
  return { paidOn: formatDay(paidOn), amount: typedNaira(amount), kind, note };
}
