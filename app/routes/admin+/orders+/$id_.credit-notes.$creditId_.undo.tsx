import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { undoReturn } from "~/domain/orders/changing/returns";
import { pageTitle } from "~/lib/page-title";
import { requireOrder } from "~/web/back-office/guards";
import { actThenReturn } from "~/web/notices";

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "handle-orders");
  return { back: `/admin/orders/${order.id}` };
}

export async function action(args: ActionFunctionArgs) {
  const { actor, order } = await requireOrder(args, "handle-orders");
  return actThenReturn(`/admin/orders/${order.id}`, () => {
    undoReturn(order.id, Number(args.params.creditId), actor);
    return "Return undone";
  });
}

export const meta = pageTitle("Undo a return");

export default function UndoReturn() {
  return (
    <ConfirmPage
      question="Was this return recorded by mistake?"
      text="Its items count as being with the buyer again, any replacement is called off, and its credit note becomes void."
      verb="Undo the return"
      back={useLoaderData<typeof loader>().back}
    />
  );
}
