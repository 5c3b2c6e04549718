import { formatDate, formatDateTime } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import { awaitsDeliveryFee } from "~/lib/orders/link";
import { PAYMENT_METHODS, type OrderDetail } from "~/lib/orders/order";
import { ButtonLink } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { Panel } from "../page";
import { May } from "../role";

interface Props {
  order: OrderDetail;
}

export function describeClaim({ claimedAt, claimedBy, claimedAmount }: OrderDetail): string {
  const amount = claimedAmount ? ` of ${formatNaira(claimedAmount)}` : "";
  const sender = claimedBy ? ` from the account of ${claimedBy}` : "";
  return `On ${formatDateTime(claimedAt ?? 0)} the buyer said that they had made a transfer${amount}${sender}. It is not confirmed.`;
}

/** What is owing on an order, and the ways to record that it has come. */
export function CollectPanel({ order, hasCredit }: Props & { hasCredit: boolean }) {
  const { id, status, claimedAt, payBy, dueAt, paymentMethod, balance } = order;
  if (status === "checkout" || (balance.owing === 0 && claimedAt === null)) return null;

  const here = `/admin/orders/${id}`;
  const expectsCash = claimedAt === null && ["on-delivery", "cash"].includes(paymentMethod);
  const facts = [
    `${PAYMENT_METHODS[paymentMethod]}.`,
    awaitsDeliveryFee(order) && "Delivery is added when the buyer gives an address.",
    payBy && `It is cancelled and restocked if unpaid by ${formatDateTime(payBy)}.`,
    dueAt && `It is due by ${formatDate(dueAt)}.`,
  ];
  return (
    <Panel title={balance.owing > 0 ? `${formatNaira(balance.owing)} owing` : "Transfer to check"}>
      <p className="small muted">{facts.filter(Boolean).join(" ")}</p>
      {claimedAt !== null && <Callout tone="info">{describeClaim(order)}</Callout>}
      <div className="cluster">
        <May to="confirm-transfers">
          <ButtonLink small variant={expectsCash ? "secondary" : "primary"} to={`${here}/transfer`}>
            Confirm a transfer
          </ButtonLink>
        </May>
        {balance.owing > 0 && (
          <ButtonLink small variant={expectsCash ? "primary" : "secondary"} to={`${here}/cash`}>
            Record cash
          </ButtonLink>
        )}
        {balance.owing > 0 && (
          <ButtonLink small variant="secondary" to={`${here}/cash?method=pos`}>
            Record a POS payment
          </ButtonLink>
        )}
        {balance.owing > 0 && hasCredit && (
          <ButtonLink small variant="secondary" to={`${here}/cash?method=store-credit`}>
            Use store credit
          </ButtonLink>
        )}
        {balance.owing > 0 && status === "shipped" && (
          <ButtonLink small variant="quiet" to={`${here}/refused`}>
            Parcel refused
          </ButtonLink>
        )}
      </div>
    </Panel>
  );
}

export function PaymentActions({ order }: Props) {
  const { id, status, claimedAt, balance, payments } = order;
  // For money that comes after a cancellation, or a second time.
  const takesLateTransfer = status !== "checkout" && balance.owing === 0 && claimedAt === null;
  // With one payment, that payment's own Refund button is the order's.
  const isSplit = payments.filter(({ refundable }) => refundable > 0).length > 1;
  return (
    <May to="manage-money">
      <div className="cluster">
        {isSplit && (
          <ButtonLink small variant="secondary" to={`/admin/orders/${id}/refund`}>
            Refund the order
          </ButtonLink>
        )}
        {takesLateTransfer && (
          <ButtonLink small variant="quiet" to={`/admin/orders/${id}/transfer`}>
            Record a transfer
          </ButtonLink>
        )}
      </div>
    </May>
  );
}
