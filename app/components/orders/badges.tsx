import { formatNaira } from "~/lib/money";
import type { Order, OrderStatus } from "~/lib/orders/order";
import { describeMoney, type MoneyState } from "~/lib/orders/standing";
import { capitalise } from "~/lib/text";
import { Badge, type Tone } from "../ui/badge";

const STATUS_TONES: Record<OrderStatus, Tone> = {
  checkout: "plain",
  processing: "warn",
  shipped: "info",
  delivered: "good",
  cancelled: "plain",
};

export function StatusBadge({ status }: { status: OrderStatus }) {
  return <Badge tone={STATUS_TONES[status]}>{capitalise(status)}</Badge>;
}

const MONEY_TONES: Record<MoneyState, Tone> = {
  unpaid: "warn",
  "part-paid": "warn",
  "delivery-to-settle": "warn",
  paid: "good",
  "part-refunded": "info",
  refunded: "plain",
  "never-paid": "plain",
};

export function PaymentBadge({ order }: { order: Pick<Order, "moneyState" | "balance"> }) {
  const { refundDue } = order.balance;
  const state = describeMoney(order);
  return (
    <>
      {state && <Badge tone={MONEY_TONES[order.moneyState]}>{state}</Badge>}{" "}
      {refundDue > 0 && <Badge tone="bad">{`${formatNaira(refundDue)} refund due`}</Badge>}
    </>
  );
}
