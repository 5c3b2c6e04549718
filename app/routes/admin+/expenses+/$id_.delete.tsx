import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { deleteExpense } from "~/domain/expenses";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { requireExpense } from "~/web/back-office/expenses";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";

export async function loader(args: LoaderFunctionArgs) {
  const { expense, back } = await requireExpense(args);
  return { amount: expense.amount, back };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-money");
  return actThenReturn("/admin/expenses", () => {
    deleteExpense(Number(params.id) || 0, admin.id);
    return "Expense deleted";
  });
}

export const meta = pageTitle("Delete an expense");

export default function DeleteExpense() {
  const { amount, back } = useLoaderData<typeof loader>();
  return <ConfirmPage question={`Delete this expense of ${formatNaira(amount)}?`} back={back} />;
}
