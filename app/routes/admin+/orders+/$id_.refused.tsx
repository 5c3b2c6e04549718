import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { returnRefusedParcel } from "~/domain/orders/fulfilling/cancel";
import { pageTitle } from "~/lib/page-title";
import { requireOrder } from "~/web/back-office/pages";
import { actThenReturn } from "~/web/notices";

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "handle-orders");
  return { id: order.id, number: order.number };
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
  const { id, number } = useLoaderData<typeof loader>();
  return (
    <ConfirmPage
      question={`Is the parcel for #${number} back in the shop?`}
      text="This cancels the order for good, and puts its items back in stock."
      verb="Put it back in stock"
      back={`/admin/orders/${id}`}
    />
  );
}
