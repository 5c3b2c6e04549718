import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { StoppedBatches } from "~/components/admin/batches/stopped-batches";
import { CourierPayForm } from "~/components/admin/orders/courier-pay-form";
import {
  CreditsPanel,
  OrderItemsPanel,
  ReplacementsPanel,
} from "~/components/admin/orders/items-panel";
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
import { CollectPanel, PaymentActions } from "~/components/admin/payments/collect-panel";
import { PaymentCards } from "~/components/admin/payments/payment-card";
import { RiderPanel } from "~/components/admin/payments/rider-panel";
import { PaymentBadge, StatusBadge } from "~/components/orders/badges";
import { ButtonLink } from "~/components/ui/button";
import { restoreOrder } from "~/domain/orders/archive";
import { courierPayOf, setCourierPay } from "~/domain/orders/fulfilling/courier-pay";
import { findParcels, shipOrders } from "~/domain/orders/fulfilling/packing";
import { setOrderStatus, setTracking, unshipReplacement } from "~/domain/orders/fulfilling/status";
import { addNote } from "~/domain/orders/records";
import { storeCreditFor } from "~/domain/payments/on-the-spot";
import { ridersFor } from "~/domain/riders";
import { getSettings } from "~/domain/settings";
import { formatDateTime } from "~/lib/dates";
import { mustWait } from "~/lib/orders/packing";
import { pageTitle } from "~/lib/page-title";
import { courierPaySchema, noteSchema, statusSchema, trackingSchema } from "~/lib/schemas/orders";
import { requireOrder } from "~/web/back-office/guards";
import { wayBack } from "~/web/back-office/way-back";
import { handleForm, readForm } from "~/web/forms";
import { checkPermission } from "~/web/guards";
import { actThenReturn, redirectWithNotice } from "~/web/notices";
import { originOf } from "~/web/origin";
import { seeOther } from "~/web/responses";

/** Every other intent is the owner's. */
const STAFF_INTENTS: unknown[] = [
  "note",
  "tracking",
  "status",
  "delivered",
  "ship-replacement",
  "unship-replacement",
];

export async function loader(args: LoaderFunctionArgs) {
  const { order } = await requireOrder(args, "handle-orders");
  const shop = { name: getSettings("shop").name, origin: originOf(args.request) };
  const parcels = courierPayOf(order.id).filter(({ paid }) => !order.pickup || paid !== null);
  return {
    order,
    shop,
    parcels,
    riders: ridersFor(order),
    hasCredit: storeCreditFor(order) !== null,
  };
}

const askFirst = (order: string, status: string, back: string) =>
  seeOther(`/admin/packing/not-ready?${new URLSearchParams({ order, status, back })}`);

export async function action(args: ActionFunctionArgs) {
  const { actor, order } = await requireOrder(args, "handle-orders");
  const form = await readForm(args.request);
  const here = `/admin/orders/${order.id}`;
  const intent = form.get("intent");
  if (String(intent).startsWith("courier-")) {
    return handleForm(form, courierPaySchema, ({ parcel, courierPay = 0 }) => {
      setCourierPay(order.id, parcel, courierPay, actor.id);
      return redirectWithNotice(here, "success", "Cost saved");
    });
  }
  if (!STAFF_INTENTS.includes(intent)) checkPermission(actor, "manage-money");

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

  if (intent === "unship-replacement") {
    return actThenReturn(here, () => {
      unshipReplacement(order.id, actor.id);
      return "The replacement is back under To pack";
    });
  }
  if (intent === "ship-replacement") {
    if (order.toPack === null || order.toPack === 1) return seeOther(here);
    if (findParcels([order.id]).some(mustWait)) return askFirst(order.id, "shipped", here);
    return actThenReturn(here, () => {
      shipOrders([order.id], { actorId: actor.id });
      return "The replacement is marked as sent";
    });
  }

  if (intent === "delivered") form.set("status", "delivered");
  return handleForm(form, statusSchema, ({ status, statusSeen = order.status }) => {
    // Cancelling is final, so it asks first.
    if (status === "cancelled") return seeOther(`${here}/cancel`);
    const back = wayBack(args.request, here);
    if (![statusSeen, status, "cancelled"].includes(order.status)) {
      return seeOther(`${here}/status?${new URLSearchParams({ to: status, back })}`);
    }
    const isLeaving = order.status === "processing" && status !== "processing";
    if (isLeaving && findParcels([order.id]).some(mustWait))
      return askFirst(order.id, status, back);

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
  const { order, shop, parcels, riders, hasCredit } = useLoaderData<typeof loader>();
  const isPlaced = order.status !== "checkout";
  const isOpen = isPlaced && order.status !== "cancelled";

  const actions = isPlaced && (
    <>
      <ButtonLink variant="secondary" small to="invoice">
        Invoice
      </ButtonLink>
      {order.channel === "walk-in" && (
        <ButtonLink variant="secondary" small to={`/admin/counter/${order.id}`}>
          Receipt
        </ButtonLink>
      )}
      <ButtonLink variant="secondary" small to="packing-slip">
        Packing slip
      </ButtonLink>
      {!order.archived && <DeleteOrderLink order={order} back="/admin/orders" />}
    </>
  );
  const costs = parcels.map((pay) => <CourierPayForm key={pay.parcel} {...pay} />);
  const side = (
    <>
      {isOpen && <StatusPanel order={order} />}
      <CustomerPanel order={order} />
      {isPlaced && <LinkPanel order={order} shop={shop} />}
      {isOpen && <RiderPanel order={order} riders={riders} />}
      {isOpen && <ShippingPanel order={order}>{costs}</ShippingPanel>}
      {!isOpen && order.shippedAt && costs.length > 0 && <Panel title="Shipping">{costs}</Panel>}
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
        <PaymentBadge order={order} />
        <span className="muted">{formatDateTime(order.date)}</span>
      </p>
      <OrderAlerts order={order} />
      <StoppedBatches order={order} />
      <Columns side={side} after={<HistoryPanel order={order} />}>
        <CollectPanel order={order} hasCredit={hasCredit} />
        <ReplacementsPanel order={order} />
        <OrderItemsPanel order={order} />
        <CreditsPanel order={order} />
        <Panel title="Payments" actions={<PaymentActions order={order} />}>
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
