import { Link, useLocation } from "@remix-run/react";
import { formatDateTime } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import { PAYMENT_METHODS } from "~/lib/orders/order";
import { PAYMENT_PROBLEMS, type PaymentRecord } from "~/lib/payments/payment";
import { REFUND_STATUSES, type RefundStatus } from "~/lib/payments/refunds";
import { Badge, type Tone } from "../../ui/badge";
import { ButtonLink } from "../../ui/button";
import { May } from "../role";
import styles from "./payment-card.module.css";

const STATES: Record<PaymentRecord["status"], [string, Tone]> = {
  pending: ["Not completed", "plain"],
  failed: ["Declined", "plain"],
  paid: ["Paid", "good"],
  unusable: ["Could not be used", "bad"],
};

const REFUND_TONES: Record<RefundStatus, Tone> = {
  requested: "warn",
  pending: "info",
  "needs-attention": "bad",
  processed: "plain",
  failed: "bad",
};

const ADVICE: Partial<Record<RefundStatus, string>> = {
  requested:
    "The shop is asking Paystack whether it arrived. Do not send it another way meanwhile.",
  "needs-attention": "Ask the buyer for a bank account, and enter it on Paystack's dashboard.",
};

function Dispute({
  dispute: { status, amount, dueAt },
}: {
  dispute: PaymentRecord["disputes"][number];
}) {
  const deadline = dueAt ? ` by ${formatDateTime(dueAt)}` : "";
  return (
    <li>
      <p className="cluster">
        {`Dispute over ${formatNaira(amount)}`}
        <Badge tone={status === "open" ? "bad" : "plain"}>
          {{ open: "Open", closed: "Closed", lost: "Lost" }[status]}
        </Badge>
      </p>
      {status === "open" && (
        <p>{`Answer it on Paystack's dashboard${deadline}, or the money goes back.`}</p>
      )}
    </li>
  );
}

function Refund({
  refund: { status, amount, reason, byHand, asCredit, createdAt },
}: {
  refund: PaymentRecord["refunds"][number];
}) {
  return (
    <li>
      <p className="cluster">
        {`Refund of ${formatNaira(amount)}`}
        <Badge tone={REFUND_TONES[status]}>{REFUND_STATUSES[status]}</Badge>
      </p>
      <p className="muted">
        {[formatDateTime(createdAt), asCredit ? "As store credit" : byHand && "By hand", reason]
          .filter(Boolean)
          .join(" · ")}
      </p>
      {ADVICE[status] && <p>{ADVICE[status]}</p>}
    </li>
  );
}

function Actions({ payment }: { payment: PaymentRecord }) {
  const { id, refundable, canAssign, canResolve, canUndo } = payment;
  const back = new URLSearchParams({ back: useLocation().pathname });
  if (refundable === 0 && !canResolve) return null;
  return (
    <div className="cluster">
      {canAssign && (
        <ButtonLink variant="secondary" small to={`/admin/payments/${id}/assign?${back}`}>
          Use for an order
        </ButtonLink>
      )}
      {refundable > 0 && (
        <ButtonLink variant="secondary" small to={`/admin/payments/${id}/refund?${back}`}>
          Refund
        </ButtonLink>
      )}
      {canUndo && (
        <ButtonLink variant="quiet" small to={`/admin/payments/${id}/undo?${back}`}>
          Undo
        </ButtonLink>
      )}
      {canResolve && (
        <ButtonLink variant="quiet" small to={`/admin/payments/${id}/resolve?${back}`}>
          Mark as resolved
        </ButtonLink>
      )}
    </div>
  );
}

/** What someone would need to find this money: a reference to look up, or who has the cash. */
function trailOf(payment: PaymentRecord) {
  const { method, status, reference, bankReference, rider } = payment;
  if (payment.isInstantTransfer) return `Instant transfer, reference ${reference}`;
  if (method === "paystack") return `Reference ${reference}`;
  if (bankReference) return `Bank reference ${bankReference}`;
  if (!rider || status !== "paid") return undefined;
  return rider.handedOverAt === null
    ? `The cash is still with ${rider.name}`
    : `Handed over by ${rider.name}, ${formatDateTime(rider.handedOverAt)}`;
}

function PaymentCard({ payment, withOrder }: { payment: PaymentRecord; withOrder?: boolean }) {
  const { order, problem, fee, refunds, disputes, resolution, refusal, payer } = payment;
  const [state, tone] = STATES[payment.status];
  const isUndone = payment.status === "failed" && payment.method !== "paystack";
  const trail = trailOf(payment);
  const facts = [
    PAYMENT_METHODS[payment.method],
    formatDateTime(payment.date),
    fee > 0 && `fee ${formatNaira(fee)}`,
  ];
  return (
    <li className={styles.card}>
      <div>
        <p className="cluster">
          <strong>{formatNaira(payment.received || payment.amount)}</strong>
          <Badge tone={tone}>{isUndone ? "Undone" : refusal ? "Not started" : state}</Badge>
          {withOrder && order && <Link to={`/admin/orders/${order.id}`}>{`#${order.number}`}</Link>}
        </p>
        <p className="muted">{facts.filter(Boolean).join(" · ")}</p>
        {trail && <p className="muted">{trail}</p>}
        {problem && <p>{`${PAYMENT_PROBLEMS[problem]}.`}</p>}
        {refusal && <p>{`Paystack refused to start it: ${refusal}`}</p>}
        {payer && !order && <p>{payer}</p>}
        {problem === "order-lost" && payment.canResolve && (
          <p>
            Ask the buyer whether the order has reached them. Then enter it again and use this
            payment for it, or refund what is left.
          </p>
        )}
        {resolution && <p>{`Resolved: ${resolution}`}</p>}
        {refunds.length + disputes.length > 0 && (
          <ul className={styles.aftermath}>
            {disputes.map((dispute) => (
              <Dispute key={dispute.id} dispute={dispute} />
            ))}
            {refunds.map((refund) => (
              <Refund key={refund.id} refund={refund} />
            ))}
          </ul>
        )}
      </div>
      <May to="manage-money">
        <Actions payment={payment} />
      </May>
    </li>
  );
}

export function PaymentCards({
  payments,
  withOrder,
}: {
  payments: PaymentRecord[];
  withOrder?: boolean;
}) {
  return (
    <ul className="stack">
      {payments.map((payment) => (
        <PaymentCard key={payment.id} payment={payment} withOrder={withOrder} />
      ))}
    </ul>
  );
}
