import type { ActionFunctionArgs, LoaderFunctionArgs, SerializeFrom } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { ExpenseForm } from "~/components/admin/reports/expense-form";
import { PeriodForm } from "~/components/admin/reports/period-form";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { Table, type Column } from "~/components/ui/table";
import { addExpense, listExpenses } from "~/domain/expenses";
import { randomToken } from "~/domain/random";
import { now } from "~/lib/clock";
import { formatDate, formatDay } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { EXPENSE_KINDS } from "~/lib/reports/expenses";
import { usualPeriods } from "~/lib/reports/figures";
import { expenseSchema, reportFrom } from "~/lib/schemas/reports";
import { expensesPath } from "~/web/back-office/expenses";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-money");
  const params = new URL(request.url).searchParams;
  const { period } = reportFrom(params);
  return {
    period,
    usual: usualPeriods(now()),
    expenses: listExpenses(period, pagingFrom(params, 50)),
    values: { paidOn: formatDay(now()), formId: randomToken() },
  };
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-money");
  return handleForm(await readForm(request), expenseSchema, ({ formId, ...expense }) => {
    addExpense(expense, admin.id, formId);
    const news = `${formatNaira(expense.amount)} recorded`;
    return redirectWithNotice(expensesPath(expense.paidOn), "success", news);
  });
}

export const meta = pageTitle("Expenses");

const COLUMNS: Column<SerializeFrom<typeof loader>["expenses"]["items"][number]>[] = [
  {
    heading: "For",
    kind: "lead",
    phone: "title",
    cell: ({ id, kind }) => <Link to={`${id}`}>{EXPENSE_KINDS[kind]}</Link>,
  },
  {
    heading: "Note",
    phone: "detail",
    cell: ({ note, orderNumber }) => note || (orderNumber && `Order #${orderNumber}`),
  },
  { heading: "Date", phone: "state", cell: ({ paidOn }) => formatDate(paidOn) },
  { heading: "Amount", kind: "number", phone: "figure", cell: ({ amount }) => formatNaira(amount) },
];

export default function Expenses() {
  const { period, usual, expenses, values } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Expenses">
      <Panel title="Record one">
        <ExpenseForm values={values} submitLabel="Record expense" />
        <p className="small muted">
          Leave out stock that you buy, and Paystack's fees. Reports count those as you sell.
        </p>
      </Panel>
      <PeriodForm period={period} usual={usual} />
      {expenses.total === 0 ? (
        <EmptyState
          title="No expenses in this period"
          text="Record rent, adverts and salaries here, and Reports takes them off your profit."
        />
      ) : (
        <Panel title={`${formatNaira(expenses.amount)} paid`}>
          <Table caption="Expenses" rows={expenses.items} columns={COLUMNS} />
          <Pagination of={expenses} />
        </Panel>
      )}
    </AdminPage>
  );
}
