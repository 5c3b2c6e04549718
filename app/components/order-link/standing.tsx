import { formatDate, formatDateTime } from "~/lib/dates";
import { formatNaira, type Kobo } from "~/lib/money";
import { unitsKept } from "~/lib/orders/credits";
import { invoiceName, vatNote } from "~/lib/orders/invoice";
import { awaitsDeliveryFee, describeRefundDue, type LinkedOrder } from "~/lib/orders/link";
import { owingBeyondClaim, PAYMENT_METHODS, totalNow } from "~/lib/orders/order";
import type { Tone } from "../ui/badge";
import { Callout } from "../ui/callout";
import styles from "./order-link.module.css";
import { Rows } from "./rows";

/** A replacement has no delivery of its own to record, so a rider may be bringing one at any time. */
const isOnItsWay = ({ status, lines }: LinkedOrder) =>
  status !== "delivered" || lines.some((line) => line.parcel > 1 && unitsKept(line) > 0);

const describePaid = ({ paidBy }: LinkedOrder, amount: Kobo) =>
  paidBy.includes("store-credit")
    ? `${formatNaira(amount)} is paid, with your store credit.`
    : `We have received ${formatNaira(amount)}.`;

function standingOf(order: LinkedOrder): [Tone, string, string] | undefined {
  const { status, claimedAt, payBy, paymentMethod, pickup } = order;
  const { owing, paid, kept, refundDue } = order.balance;
  const amount = formatNaira(owing) + (awaitsDeliveryFee(order) ? " and delivery" : "");

  if (claimedAt !== null) {
    const more = owingBeyondClaim(order);
    const advice = more
      ? `Your order has gone up since then, so please send ${formatNaira(more)} more.`
      : "There is no need to pay again.";
    return ["info", "We are looking for your transfer", advice];
  }
  if (order.moneyState === "delivery-to-settle") {
    const received = paid > 0 ? `${describePaid(order, paid)} ` : "";
    const next = "Give your address, and this page will show what is left, either way.";
    return ["info", "Delivery is still to settle", received + next];
  }
  if (refundDue > 0 && owing === 0) {
    return ["info", `We owe you ${formatNaira(refundDue)}`, "We will send it back to you."];
  }
  if (status === "cancelled") {
    const advice = paid === 0 ? "If you have sent money for it, please contact us." : "";
    return ["plain", "This order was cancelled", advice];
  }
  if (owing === 0) return undefined;
  const received = [kept > 0 && describePaid(order, kept), describeRefundDue(order)];
  const soFar = received.filter(Boolean).join(" ");
  if (paymentMethod === "on-delivery" && isOnItsWay(order)) {
    const when = pickup ? "when you collect it" : "on delivery";
    return ["info", `${amount} to pay ${when}`, `Please have it ready. ${soFar}`.trim()];
  }
  if (order.dueAt !== null) {
    return ["info", `${amount} to pay by ${formatDate(order.dueAt)}`, soFar];
  }
  if (soFar) return ["info", `${amount} still to pay`, soFar];
  const deadline = payBy && `We keep your items until ${formatDateTime(payBy)}, Lagos time.`;
  return ["info", `${amount} to pay`, deadline || ""];
}

/** The one thing that the buyer most needs to know about the order's money. */
export function Standing({ order }: { order: LinkedOrder }) {
  const standing = standingOf(order);
  if (!standing) return null;
  const [tone, headline, detail] = standing;
  return (
    <Callout tone={tone}>
      <strong>{headline}</strong>
      {detail && <p>{detail}</p>}
    </Callout>
  );
}

export function Receipt({ order }: { order: LinkedOrder }) {
  const { receipts, balance, keptAsCredit } = order;
  if (receipts.length === 0) return null;
  const rows = receipts.map(({ method, date, received }): [string, string] => [
    `${PAYMENT_METHODS[method]}, ${formatDate(date)}`,
    formatNaira(received),
  ]);
  const sentBack = balance.refunded - keptAsCredit;
  if (sentBack > 0) rows.push(["Sent back to you", formatNaira(-sentBack)]);
  if (keptAsCredit > 0) rows.push(["Kept as your store credit", formatNaira(-keptAsCredit)]);
  if (balance.owing > 0) rows.push(["Still to pay", formatNaira(balance.owing)]);
  return (
    <div className={styles.receipt}>
      <h2 className="eyebrow">Receipt</h2>
      <Rows of={rows} />
      <p className="muted small">
        {[invoiceName(order), vatNote(totalNow(order), order.vatRate)].filter(Boolean).join(" · ")}
      </p>
    </div>
  );
}
