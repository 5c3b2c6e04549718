import { Form } from "@remix-run/react";
import type { LaterMethod, WaysToPayLater } from "~/lib/payments/payment";
import { plural } from "~/lib/text";
import { SubmitButton } from "../ui/button";
import styles from "./pay-later.module.css";

function Way({ method, label, note }: { method: LaterMethod; label: string; note: string }) {
  return (
    <Form method="post" className={styles.way}>
      <input type="hidden" name="method" value={method} />
      <SubmitButton variant="secondary" wide busyLabel="Placing your order...">
        {label}
      </SubmitButton>
      <p className="muted small">{note}</p>
    </Form>
  );
}

interface Props {
  ways: WaysToPayLater;
  pickup: boolean;
  takesCard: boolean;
}

/** Each button places the order at once. */
export function PayLater({ ways, pickup, takesCard }: Props) {
  const { transfer, onDelivery, tooManyUnits } = ways;
  if (tooManyUnits) {
    const instead = takesCard
      ? "You can pay for this order with Paystack."
      : "Please order fewer, or contact us.";
    return <p className="muted small">{`${tooManyUnits}. ${instead}`}</p>;
  }
  return (
    <>
      {transfer && (
        <Way
          method="transfer"
          label="Pay by bank transfer"
          note={`This places your order and shows our account. You have ${plural(transfer.hoursToPay, "hour")} to pay.`}
        />
      )}
      {onDelivery?.objection && <p className="muted small">{`${onDelivery.objection}.`}</p>}
      {onDelivery && !onDelivery.objection && (
        <Way
          method="on-delivery"
          label={pickup ? "Pay when I collect" : "Pay on delivery"}
          note="This places your order. You pay when you get it, in cash or by transfer."
        />
      )}
    </>
  );
}
