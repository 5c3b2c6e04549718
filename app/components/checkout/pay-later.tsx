import { Form } from "@remix-run/react";
import type { LaterMethod, WaysToPayLater } from "~/lib/payments/payment";
import { plural } from "~/lib/text";
import { SubmitButton } from "../ui/button";
import styles from "./pay-later.module.css";

interface WayProps {
  method: LaterMethod;
  label: string;
  note: string;
  shown: string;
}

function Way({ method, label, note, shown }: WayProps) {
  return (
    <Form method="post" className={styles.way}>
      <input type="hidden" name="method" value={method} />
      <input type="hidden" name="shown" value={shown} />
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
  shown: string;
}

/** Each button places the order at once. */
export function PayLater({ ways, pickup, takesCard, shown }: Props) {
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
          shown={shown}
          note={`This places your order and shows our own account. You have ${plural(transfer.hoursToPay, "hour")} to pay, and we confirm it by hand.`}
        />
      )}
      {onDelivery?.objection && <p className="muted small">{`${onDelivery.objection}.`}</p>}
      {onDelivery && !onDelivery.objection && (
        <Way
          method="on-delivery"
          shown={shown}
          label={pickup ? "Pay when I collect" : "Pay on delivery"}
          note="This places your order. You pay when you get it, in cash or by transfer."
        />
      )}
    </>
  );
}
