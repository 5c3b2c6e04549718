import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { RefundPage } from "~/components/admin/payments/refund-forms";
import { pageTitle } from "~/lib/page-title";
import { requireOrder } from "~/web/back-office/guards";
import { handleRefund, refundScreen } from "~/web/back-office/refunds";

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "manage-money");
  const screen = refundScreen(args.request, { orderId: order.id }, `/admin/orders/${order.id}`);
  return { title: `Refund order #${order.number}`, ...screen };
}

export async function action(args: ActionFunctionArgs) {
  const { actor, order } = await requireOrder(args, "manage-money");
  return handleRefund(args.request, { orderId: order.id }, `/admin/orders/${order.id}`, actor);
}

export const meta = pageTitle("Refund");

export default function RefundOrder() {
  return <RefundPage {...useLoaderData<typeof loader>()} />;
}
