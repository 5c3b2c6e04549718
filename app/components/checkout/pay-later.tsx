import { Form } from "@remix-run/react";
import { formatNaira, type Kobo } from "~/lib/money";
import type { LaterMethod, WaysToPayLater } from "~/lib/payments/payment";
import { plural } from "~/lib/text";
import { SubmitButton } from "../ui/button";
import styles from "./pay-later.module.css";

interface WayProps {
  choice: { name: "method"; value: LaterMethod } | { name: "credit"; value: Kobo };
  label: string;
  note: string;
  shown: string;
}

function Way({ choice, label, note, shown }: WayProps) {
  return (
    <Form method="post" className={styles.way}>
      <input type="hidden" {...choice} />
      <input type="hidden" name="shown" value={shown} />
      <SubmitButton variant="secondary" wide busyLabel="Placing your order...">
        {label}
      </SubmitButton>
      <p className="muted small">{note}</p>
    </Form>
  );
}

export function PayWithCredit(props: { credit: Kobo; total: Kobo; shown: string }) {
  const { credit, total, shown } = props;
  if (credit === 0) return null;
  const rest = credit < total ? ` You pay the other ${formatNaira(total - credit)} next.` : "";
  return (
    <Way
      choice={{ name: "credit", value: credit }}
      label={`Use ${formatNaira(credit)} of store credit`}
      note={`This places your order.${rest}`}
      shown={shown}
    />
  );
}

function timeToPay({ daysToPay, hoursToPay }: NonNullable<WaysToPayLater["transfer"]>): string {
  return daysToPay ? plural(daysToPay, "day") : plural(hoursToPay, "hour");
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
          choice={{ name: "method", value: "transfer" }}
          label="Pay by bank transfer"
          shown={shown}
          note={`This places your order and shows our own account. You have ${timeToPay(transfer)} to pay, and we confirm it by hand.`}
        />
      )}
      {onDelivery?.objection && <p className="muted small">{`${onDelivery.objection}.`}</p>}
      {onDelivery && !onDelivery.objection && (
        <Way
          choice={{ name: "method", value: "on-delivery" }}
          shown={shown}
          label={pickup ? "Pay when I collect" : "Pay on delivery"}
          note="This places your order. You pay when you get it, in cash or by transfer."
        />
      )}
    </>
  );
}
