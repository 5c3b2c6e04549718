import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { ExpenseForm } from "~/components/admin/reports/expense-form";
import { ConfirmLink } from "~/components/ui/confirm";
import { changeExpense } from "~/domain/expenses";
import { formatDate } from "~/lib/dates";
import { pageTitle } from "~/lib/page-title";
import { expenseSchema } from "~/lib/schemas/reports";
import { expensesPath, expenseValues, requireExpense } from "~/web/back-office/expenses";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { keepOthersChanges, withOpened } from "~/web/stale-forms";

export async function loader(args: LoaderFunctionArgs) {
  const { expense, back } = await requireExpense(args);
  return { expense, back, values: withOpened(expenseValues(expense)) };
}

export async function action(args: ActionFunctionArgs) {
  const { admin, expense } = await requireExpense(args);
  const form = await readForm(args.request);
  const clashes = keepOthersChanges(form, expenseValues(expense));
  return handleForm(
    form,
    expenseSchema,
    ({ formId, ...typed }) => {
      changeExpense(expense.id, typed, admin.id);
      return redirectWithNotice(expensesPath(typed.paidOn), "success", "Expense saved");
    },
    clashes,
  );
}

export const meta = pageTitle("Expense");

export default function ExpensePage() {
  const { expense, back, values } = useLoaderData<typeof loader>();
  const { id, kind, orderId, countsOn } = expense;
  const remove = (
    <ConfirmLink to={`/admin/expenses/${id}/delete`} question="Delete this expense?">
      Delete
    </ConfirmLink>
  );
  return (
    <AdminPage title="Expense" back={{ to: back, label: "Expenses" }} actions={remove} narrow>
      <Panel>
        {orderId && (
          <p className="small muted">
            It was for <Link to={`/admin/orders/${orderId}`}>an order</Link>
            {` of ${formatDate(countsOn)}, and comes off that day's profit.`}
          </p>
        )}
        <ExpenseForm
          values={values}
          onlyKind={orderId ? kind : undefined}
          submitLabel="Save expense"
        />
      </Panel>
    </AdminPage>
  );
}
