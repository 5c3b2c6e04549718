import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { CorrectBatchesLink, StoppedBatches } from "~/components/admin/batches/stopped-batches";
import { LinkPanel } from "~/components/admin/orders/link-panel";
import { DeleteOrderLink } from "~/components/admin/orders/order-list";
import {
  CustomerPanel,
  HistoryPanel,
  OrderAlerts,
  ShippingPanel,
  StatusPanel,
} from "~/components/admin/orders/panels";
import { AdminPage, Columns, Panel } from "~/components/admin/page";
import { CollectPanel, LateTransferLink } from "~/components/admin/payments/collect-panel";
import { PaymentCards } from "~/components/admin/payments/payment-card";
import { RiderPanel } from "~/components/admin/payments/rider-panel";
import { PaymentBadge, StatusBadge } from "~/components/orders/badges";
import { LineList } from "~/components/orders/line-list";
import { Totals } from "~/components/orders/totals";
import { ButtonLink } from "~/components/ui/button";
import { addNote, restoreOrder, setTracking } from "~/domain/orders/archive";
import { findParcels } from "~/domain/orders/fulfilling/packing";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { ridersFor } from "~/domain/riders";
import { getSettings } from "~/domain/settings";
import { formatDateTime } from "~/lib/dates";
import { mustWait } from "~/lib/orders/packing";
import { pageTitle } from "~/lib/page-title";
import { noteSchema, statusSchema, trackingSchema } from "~/lib/schemas/orders";
import { requireOrder, wayBack } from "~/web/back-office/pages";
import { handleForm, readForm } from "~/web/forms";
import { checkPermission } from "~/web/guards";
import { actThenReturn, redirectWithNotice } from "~/web/notices";
import { originOf } from "~/web/origin";
import { seeOther } from "~/web/responses";

/** Every other intent is the owner's. */
const STAFF_INTENTS: unknown[] = ["note", "tracking", "status", "delivered"];

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "handle-orders");
  const shop = { name: getSettings("shop").name, origin: originOf(args.request) };
  return { order, shop, riders: ridersFor(order) };
}

export async function action(args: ActionFunctionArgs) {
  const { actor, order } = await requireOrder(args, "handle-orders");
  const form = await readForm(args.request);
  const here = `/admin/orders/${order.id}`;
  const intent = form.get("intent");
  if (!STAFF_INTENTS.includes(intent)) checkPermission(actor, "cancel-orders");

  if (intent === "note") {
    return handleForm(form, noteSchema, ({ note }) => {
      addNote(order.id, note, actor.id);
      return redirectWithNotice(here, "success", "Note added");
    });
  }
  if (intent === "tracking") {
    return handleForm(form, trackingSchema, (tracking) => {
      setTracking(order.id, tracking, actor.id);
      return redirectWithNotice(here, "success", "Tracking saved");
    });
  }
  if (intent === "restore") {
    return actThenReturn(here, () => {
      restoreOrder(order.id, actor.id);
      return "Order restored";
    });
  }

  if (intent === "delivered") form.set("status", "delivered");
  return handleForm(form, statusSchema, ({ status }) => {
    // Cancelling is final, so it asks first.
    if (status === "cancelled") return seeOther(`${here}/cancel`);
    const back = wayBack(args.request, here);
    if (status !== "processing" && findParcels([order.id]).some(mustWait)) {
      return seeOther(
        `/admin/packing/not-ready?${new URLSearchParams({ order: order.id, status, back })}`,
      );
    }
    return actThenReturn(back, () => {
      setOrderStatus(order.id, status, actor.id);
      return `#${order.number} is marked as ${status}`;
    });
  });
}

export const meta = pageTitle<Awaited<ReturnType<typeof loader>>>(
  ({ order }) => `Order #${order.number}`,
);

export default function OrderPage() {
  const { order, shop, riders } = useLoaderData<typeof loader>();
  const isPlaced = order.status !== "checkout";
  const isOpen = isPlaced && order.status !== "cancelled";

  const actions = isPlaced && (
    <>
      <ButtonLink variant="secondary" small to="invoice">
        Invoice
      </ButtonLink>
      <ButtonLink variant="secondary" small to="packing-slip">
        Packing slip
      </ButtonLink>
      {!order.archived && <DeleteOrderLink order={order} back="/admin/orders" />}
    </>
  );
  const side = (
    <>
      {isOpen && <StatusPanel order={order} />}
      <CustomerPanel order={order} />
      {isPlaced && <LinkPanel order={order} shop={shop} />}
      {isOpen && <RiderPanel order={order} riders={riders} />}
      {isOpen && <ShippingPanel order={order} />}
    </>
  );

  return (
    <AdminPage
      title={`Order #${order.number}`}
      back={{ to: "/admin/orders", label: "Orders" }}
      actions={actions}
    >
      <p className="cluster small">
        <StatusBadge status={order.status} />
        <PaymentBadge balance={order.balance} />
        <span className="muted">{formatDateTime(order.date)}</span>
      </p>
      <OrderAlerts order={order} />
      <StoppedBatches order={order} />
      <Columns side={side} after={<HistoryPanel order={order} />}>
        <CollectPanel order={order} />
        <Panel title="Items" actions={<CorrectBatchesLink order={order} />}>
          <LineList lines={order.lines} />
          <Totals totals={order} />
        </Panel>
        <Panel title="Payments" actions={<LateTransferLink order={order} />}>
          {order.payments.length === 0 ? (
            <p className="small muted">No payment has been made.</p>
          ) : (
            <PaymentCards payments={order.payments} />
          )}
        </Panel>
      </Columns>
    </AdminPage>
  );
}
