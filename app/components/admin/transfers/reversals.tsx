import { Link } from "@remix-run/react";
import { formatNaira } from "~/lib/money";
import { formatMoment, type SettledCredit, type UnclearReversal } from "~/lib/payments/statement";
import { Callout } from "../../ui/callout";
import { Decision } from "./credit";

interface Props {
  reversed: SettledCredit[];
  unclear: UnclearReversal[];
  canUndo: boolean;
}

export function Reversals({ reversed, unclear, canUndo }: Props) {
  return (
    <>
      {reversed.map((credit) => (
        <Callout key={credit.id} tone="bad">
          <div className="stack">
            <p>
              {`The bank reversed the ${formatNaira(credit.amount)} of ${formatMoment(credit)}, but `}
              <Link to={`/admin/orders/${credit.orderId}`}>{`#${credit.orderNumber}`}</Link> still
              counts it as paid.{!canUndo && " Tell the owner."}
            </p>
            {canUndo && (
              <div className="cluster">
                <Decision credit={credit} intent="undo" fields={{ paymentId: credit.paymentId }}>
                  Undo the payment
                </Decision>
                <Decision credit={credit} intent="set-aside">
                  Let it stand
                </Decision>
              </div>
            )}
          </div>
        </Callout>
      ))}
      {unclear.map(({ id, amount, orders, ...moment }) => (
        <Callout key={id} tone="warn">
          {`The bank took back ${formatNaira(amount)} on ${formatMoment(moment)}, and did not say whose. Ask the bank whether it was for`}
          {orders.map((order, at) => (
            <span key={at}>
              {at === 0 ? " " : " or "}
              <Link to={`/admin/orders/${order.id}`}>{`#${order.number}`}</Link>
            </span>
          ))}
          .
        </Callout>
      ))}
    </>
  );
}
