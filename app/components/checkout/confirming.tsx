import { formatNaira } from "~/lib/money";
import type { ConfirmingPayment } from "~/lib/payments/payment";
import { ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";

/** Both links ask Paystack again. Only the second lets the customer pay anew without its answer. */
export function Confirming({ payment }: { payment?: ConfirmingPayment | null }) {
  if (!payment) return null;
  const check = `/checkout/return?${new URLSearchParams({ reference: payment.reference })}`;
  return (
    <Callout tone="info">
      <div className="stack">
        <div>
          <strong>{`We are confirming your payment of ${formatNaira(payment.amount)}`}</strong>
          <p>Please do not pay again. Your order will show it as soon as Paystack answers.</p>
        </div>
        <div className="cluster">
          <ButtonLink variant="secondary" small to={check}>
            Check again
          </ButtonLink>
          <ButtonLink variant="quiet" small to={`${check}&cancelled=1`}>
            I have not paid
          </ButtonLink>
        </div>
      </div>
    </Callout>
  );
}
