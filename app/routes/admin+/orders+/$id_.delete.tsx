import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { archiveOrder } from "~/domain/orders/archive";
import { formatNaira } from "~/lib/money";
import type { Order } from "~/lib/orders/order";
import { pageTitle } from "~/lib/page-title";
import { requireOrder } from "~/web/back-office/guards";
import { wayBack } from "~/web/back-office/way-back";
import { actThenReturn } from "~/web/notices";

function warningFor({ toPack, balance }: Order): string {
  if (toPack === null) return "";
  if (toPack > 1) {
    return "Its replacement has not been sent. Once deleted it leaves To pack, so no one will send it. ";
  }
  const paid =
    balance.kept > 0 ? `The buyer has paid ${formatNaira(balance.kept)}, and this` : "This";
  return `${paid} order has not been shipped. Once deleted it leaves To pack, so no one will send it. `;
}

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "manage-money");
  return {
    number: order.number,
    warning: warningFor(order),
    back: wayBack(args.request, "/admin/orders"),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { actor, order } = await requireOrder(args, "manage-money");
  return actThenReturn(wayBack(args.request, "/admin/orders"), () => {
    archiveOrder(order.id, actor.id);
    return "Order deleted successfully!";
  });
}

export const meta = pageTitle("Delete an order");

export default function DeleteOrder() {
  const { number, warning, back } = useLoaderData<typeof loader>();
  return (
    <ConfirmPage
      question={`Delete order #${number}?`}
      text={`${warning}It leaves the list and can be restored. Deleting neither cancels nor refunds it.`}
      back={back}
    />
  );
}
