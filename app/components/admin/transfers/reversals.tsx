import { Form, Link } from "@remix-run/react";
import { formatNaira } from "~/lib/money";
import {
  formatMoment,
  type SettledBankCredit,
  type UnclearReversal,
} from "~/lib/payments/statement";
import { SubmitButton } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { May } from "../role";
import { Decision } from "./credit";

export function ReversedPayment({ credit }: { credit: SettledBankCredit }) {
  const { amount, orderId, orderNumber, paymentId, hasRefund } = credit;
  return (
    <Callout tone="bad">
      <div className="stack">
        <p>
          {`The bank reversed the ${formatNaira(amount)} of ${formatMoment(credit)}, but `}
          <Link to={`/admin/orders/${orderId}`}>{`#${orderNumber}`}</Link> still counts it as paid.
          {hasRefund &&
            " Some of it has been refunded or kept as store credit, so the payment cannot be undone. Ask the buyer to send it again, and mark that transfer as Not a sale when it comes."}
        </p>
        <May to="manage-money">
          <div className="cluster">
            {!hasRefund && (
              <Decision credit={credit} intent="undo" fields={{ paymentId }}>
                Undo the payment
              </Decision>
            )}
            <Decision credit={credit} intent="set-aside">
              Let it stand
            </Decision>
          </div>
        </May>
      </div>
    </Callout>
  );
}

export function PossibleReversal({ reversal }: { reversal: UnclearReversal }) {
  const { of, id, amount, orders } = reversal;
  return (
    <Callout tone="warn">
      <div className="stack">
        <p>
          {`A transfer of ${formatNaira(amount)} failed or was taken back (${formatMoment(reversal)}). Ask the bank whether it was the one for`}
          {orders.map((order, at) => (
            <span key={at}>
              {at === 0 ? " " : " or "}
              <Link to={`/admin/orders/${order.id}`}>{`#${order.number}`}</Link>
            </span>
          ))}
          . If it was, an admin presses Undo beside that order’s payment.
        </p>
        <May to="manage-money">
          <Form method="post">
            <input type="hidden" name="of" value={of} />
            <input type="hidden" name="id" value={id} />
            <SubmitButton name="intent" value="seen" variant="secondary" small>
              I have dealt with it
            </SubmitButton>
          </Form>
        </May>
      </div>
    </Callout>
  );
}
