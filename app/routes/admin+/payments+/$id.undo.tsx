import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { undoPayment } from "~/domain/payments/undo";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { requirePayment } from "~/web/back-office/guards";
import { actThenReturn } from "~/web/notices";
import { seeOther } from "~/web/responses";

export async function loader(args: LoaderFunctionArgs) {
  const { payment, back } = await requirePayment(args);
  if (!payment.canUndo) throw seeOther(back);
  return { amount: payment.received, back };
}

export async function action(args: ActionFunctionArgs) {
  const { admin, payment, back } = await requirePayment(args);
  return actThenReturn(back, () => {
    undoPayment(payment.id, admin.id);
    return "Payment undone";
  });
}

export const meta = pageTitle("Undo a payment");

export default function UndoPayment() {
  const { amount, back } = useLoaderData<typeof loader>();
  return (
    <ConfirmPage
      question={`Was this ${formatNaira(amount)} recorded by mistake?`}
      text="Undoing it leaves the order as if it had never come. For money that did come and is going back, use Refund."
      verb="Undo the payment"
      back={back}
    />
  );
}
