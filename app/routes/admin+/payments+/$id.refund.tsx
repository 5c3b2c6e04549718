import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { RefundPage } from "~/components/admin/payments/refund-forms";
import { pageTitle } from "~/lib/page-title";
import { requirePayment } from "~/web/back-office/guards";
import { handleRefund, refundScreen } from "~/web/back-office/refunds";
import { seeOther } from "~/web/responses";

export async function loader(args: LoaderFunctionArgs) {
  const { payment, back } = await requirePayment(args);
  if (payment.refundable === 0) throw seeOther(back);

  const { order, reference, id } = payment;
  const title = order ? `Refund order #${order.number}` : `Refund ${reference}`;
  return { title, ...refundScreen(args.request, { paymentId: id }, back) };
}

export async function action(args: ActionFunctionArgs) {
  const { admin, payment, back } = await requirePayment(args);
  return handleRefund(args.request, { paymentId: payment.id }, back, admin);
}

export const meta = pageTitle("Refund");

export default function RefundPayment() {
  return <RefundPage {...useLoaderData<typeof loader>()} />;
}
