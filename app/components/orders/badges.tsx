import { formatNaira } from "~/lib/money";
import type { Balance, OrderStatus } from "~/lib/orders/order";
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

export function PaymentBadge({ balance }: { balance: Balance }) {
  const { paid, owing, refunded, refundDue, isPaid } = balance;
  if (refundDue > 0) return <Badge tone="bad">{`${formatNaira(refundDue)} refund due`}</Badge>;
  if (refunded > 0 && refunded >= paid) return <Badge>Refunded</Badge>;
  if (paid > 0 && owing > 0) return <Badge tone="warn">{`${formatNaira(owing)} owing`}</Badge>;
  if (owing === 0 && !isPaid) return <Badge>Not paid</Badge>;
  return isPaid ? <Badge tone="good">Paid</Badge> : <Badge tone="warn">Pending</Badge>;
}
