import { Form, useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { formatNaira } from "~/lib/money";
import {
  formatMoment,
  STATEMENT_PAGE,
  type BankCreditView,
  type Suggestion,
} from "~/lib/payments/statement";
import { SubmitButton } from "../../ui/button";
import { describeWait, OrderLine } from "./order-line";
import styles from "./transfers.module.css";

export const creditPage = ({ id }: { id: number }) => `${STATEMENT_PAGE}/${id}`;

export function CreditFacts({ credit }: { credit: BankCreditView }) {
  const words = [credit.sender, credit.narration].filter(Boolean).join(" · ");
  return (
    <div>
      <p className={styles.line}>
        <strong>{formatNaira(credit.amount)}</strong>
        <span className="muted">{formatMoment(credit)}</span>
      </p>
      {words && <p>{words}</p>}
    </div>
  );
}

export function CreditRow({ credit, children }: { credit: BankCreditView; children: ReactNode }) {
  return (
    <li className={styles.row}>
      <CreditFacts credit={credit} />
      {children}
    </li>
  );
}

interface DecisionProps {
  credit: BankCreditView;
  intent: "put" | "undo" | "set-aside" | "bring-back";
  fields?: Record<string, string | number | null>;
  children: ReactNode;
}

/** A button that decides about one credit, and comes back to the list that it stands in. */
export function Decision({ credit, intent, fields = {}, children }: DecisionProps) {
  const { pathname, search } = useLocation();
  const back = pathname === creditPage(credit) ? STATEMENT_PAGE : pathname + search;
  const action = `${creditPage(credit)}?${new URLSearchParams({ back })}`;
  return (
    <Form method="post" action={action} preventScrollReset>
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value ?? ""} />
      ))}
      <SubmitButton name="intent" value={intent} variant="secondary" small>
        {children}
      </SubmitButton>
    </Form>
  );
}

export function describeSuggestion({ order, paymentId }: Suggestion): string {
  if (paymentId !== null) return "Has a transfer of this amount, confirmed by hand";
  if (order.owing === 0) return "Owes nothing, so this would become a refund due";
  return `Owes ${formatNaira(order.owing)}. ${describeWait(order)}`;
}

export function Choose({ credit, suggestion }: { credit: BankCreditView; suggestion: Suggestion }) {
  const { order, paymentId } = suggestion;
  const fields = { orderId: order.id, seen: order.seen, paymentId };
  return (
    <OrderLine order={order} detail={describeSuggestion(suggestion)}>
      <Decision credit={credit} intent="put" fields={fields}>
        {paymentId === null ? "Confirm" : "Same transfer"}
        <span className="visually-hidden">{` for #${order.number}`}</span>
      </Decision>
    </OrderLine>
  );
}

export const keyOf = ({ order, paymentId }: Suggestion) => paymentId ?? order.id;
