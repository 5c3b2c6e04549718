import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { returnRefusedParcel, whyNotRefused } from "~/domain/orders/fulfilling/cancel";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { requireOrder } from "~/web/back-office/guards";
import { actThenReturn, redirectWithNotice } from "~/web/notices";

export async function loader(args: LoaderFunctionArgs) {
  const { order, actor } = await requireOrder(args, "handle-orders");
  const { id, number, balance } = order;
  const objection = whyNotRefused(id, actor);
  if (objection) throw await redirectWithNotice(`/admin/orders/${id}`, "warning", objection);
  return { id, number, kept: balance.kept };
}

export async function action(args: ActionFunctionArgs) {
  const { actor, order } = await requireOrder(args, "handle-orders");
  return actThenReturn(`/admin/orders/${order.id}`, () => {
    returnRefusedParcel(order.id, actor);
    return "The order is cancelled, and its items are back in stock";
  });
}

export const meta = pageTitle("A refused parcel");

export default function RefusedParcel() {
  const { id, number, kept } = useLoaderData<typeof loader>();
  const refund = kept > 0 ? ` The ${formatNaira(kept)} that was paid becomes a refund due.` : "";
  return (
    <ConfirmPage
      question={`Is the parcel for #${number} back in the shop?`}
      text={`This cancels the order for good, and puts its items back in stock.${refund}`}
      verb="Put it back in stock"
      back={`/admin/orders/${id}`}
    />
  );
}
