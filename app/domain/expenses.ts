import { between, count, desc, eq, getTableColumns, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { expenses, orders } from "~/db/schema";
import { rowsBy } from "~/db/statements";
import type { ActorId } from "~/lib/audit";
import { formatDate } from "~/lib/dates";
import { formatNaira, type Kobo } from "~/lib/money";
import { paginate, type Paging } from "~/lib/paging";
import { existing } from "~/lib/refusal";
import { EXPENSE_KINDS, type Expense } from "~/lib/reports/expenses";
import type { Period } from "~/lib/reports/figures";
import { audit } from "./audit-log";
import { sha256 } from "./random";

const byId = rowsBy(expenses, expenses.id);
const byForm = rowsBy(expenses, expenses.formId);

export const findExpense = (id: number) => byId(id).at(0);

const describe = ({ amount, kind, paidOn }: Expense) =>
  `${formatNaira(amount)} for ${EXPENSE_KINDS[kind].toLowerCase()} on ${formatDate(paidOn)}`;

function auditExpense(change: string, actorId: ActorId): void {
  audit({ topic: "money", message: `Expense: ${change}`, path: "/admin/expenses", actorId });
}

/** A form that is sent twice records one. Sent again with other values, as after Back, it records those too. */
export function addExpense(expense: Expense, actorId: ActorId, openedAs?: string): void {
  transaction(() => {
    const formId = openedAs && sha256(JSON.stringify([openedAs, expense]));
    if (formId && byForm(formId).length > 0) return;
    db.insert(expenses)
      .values({ ...expense, countsOn: expense.paidOn, formId })
      .run();
    auditExpense(describe(expense), actorId);
  });
}

export function changeExpense(id: number, expense: Expense, actorId: ActorId): void {
  transaction(() => {
    const was = existing(findExpense(id), "Expense");
    const changes = was.orderId
      ? { ...expense, kind: was.kind }
      : { ...expense, countsOn: expense.paidOn };
    db.update(expenses).set(changes).where(eq(expenses.id, id)).run();
    if (describe(was) !== describe(changes))
      auditExpense(`${describe(was)} → ${describe(changes)}`, actorId);
  });
}

export function deleteExpense(id: number, actorId: ActorId): void {
  transaction(() => {
    const deleted = db.delete(expenses).where(eq(expenses.id, id)).returning().get();
    if (deleted) auditExpense(`${describe(deleted)}, deleted`, actorId);
  });
}

const paidIn = ({ from, to }: Period) => between(expenses.paidOn, from, to);

/** Those paid in the period, the latest first. */
export function expensesPaidIn(period: Period) {
  return db
    .select({ ...getTableColumns(expenses), orderNumber: orders.number })
    .from(expenses)
    .leftJoin(orders, eq(orders.id, expenses.orderId))
    .where(paidIn(period))
    .orderBy(desc(expenses.paidOn), desc(expenses.id));
}

export function listExpenses(period: Period, paging: Paging) {
  const { total = 0, amount = 0 } =
    db
      .select({ total: count(), amount: sql<Kobo>`total(amount)` })
      .from(expenses)
      .where(paidIn(period))
      .get() ?? {};
  const page = paginate(total, paging, (limit, offset) =>
    expensesPaidIn(period).limit(limit).offset(offset).all(),
  );
  return { ...page, amount };
}
