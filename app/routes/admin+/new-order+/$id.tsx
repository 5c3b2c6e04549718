import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { LinkToShare } from "~/components/admin/entry/link-to-share";
import { AdminPage, Panel } from "~/components/admin/page";
import { PaymentBadge } from "~/components/orders/badges";
import { LineList } from "~/components/orders/line-list";
import { Totals } from "~/components/orders/totals";
import { ButtonLink } from "~/components/ui/button";
import { getSettings } from "~/domain/settings";
import { formatDateTime } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import { describeDebt, orderChatLink, orderLinkPath } from "~/lib/orders/link";
import { describePayment } from "~/lib/orders/order";
import { pageTitle } from "~/lib/page-title";
import { requireOrder } from "~/web/back-office/guards";
import { originOf } from "~/web/origin";
import { notFound } from "~/web/responses";

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "handle-orders");
  if (order.status === "checkout") throw notFound("No order details found");

  const { phone, balance } = order;
  const shop = { name: getSettings("shop").name, origin: originOf(args.request) };
  return {
    order,
    link: shop.origin + orderLinkPath(order),
    chat:
      phone &&
      orderChatLink(
        balance.isPaid && balance.paid > 0 ? "paid" : "link",
        { ...order, phone },
        shop,
      ),
  };
}

export const meta = pageTitle("Order placed");

export default function OrderEntered() {
  const { order, link, chat } = useLoaderData<typeof loader>();
  return (
    <AdminPage title={`Order #${order.number} is placed`} narrow>
      <Panel title="Send the buyer their link">
        <LinkToShare link={link} chat={chat} handle={order.handle} />
        {order.payBy && (
          <p className="small muted">
            {`Its items are set aside. If it is not paid by ${formatDateTime(order.payBy)}, it is cancelled.`}
          </p>
        )}
      </Panel>
      <Panel title={order.customerName} actions={<PaymentBadge order={order} />}>
        <LineList lines={order.lines} />
        <Totals totals={order} />
        {order.balance.paid > 0 && (
          <p className="small">{`${formatNaira(order.balance.paid)} paid (${describePayment(order)}). ${describeDebt(order)}`}</p>
        )}
      </Panel>
      <div className="cluster">
        <ButtonLink variant="secondary" to="/admin/new-order">
          Enter another
        </ButtonLink>
        <ButtonLink variant="secondary" to={`/admin/orders/${order.id}`}>
          Open the order
        </ButtonLink>
      </div>
    </AdminPage>
  );
}
