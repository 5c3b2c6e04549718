import { COUNTER_METHODS, type CounterMethod } from "~/lib/counter/tenders";
import { formatNaira, typedNaira, type Kobo } from "~/lib/money";
import type { KnownCustomer } from "~/lib/orders/entry";
import type { Totals } from "~/lib/orders/order";
import type { FieldAt } from "../../forms/field-at";
import { Field, FieldRow } from "../../forms/fields";
import { SubmitButton } from "../../ui/button";
import { Fold, RedrawButton } from "../entry/live-form";
import { PinnedBar } from "../entry/pinned-bar";
import { useCan } from "../role";
import styles from "./counter.module.css";

interface Props {
  field: FieldAt;
  customer: KnownCustomer | null;
}

const AMOUNT = { inputMode: "decimal", autoComplete: "off" } as const;

export function TenderFields({ field, customer }: Props) {
  const [pos, transfer, credit] = [field("pos"), field("transfer"), field("credit")];
  const hasCredit = Boolean(customer?.storeCredit || credit.initialValue);
  return (
    <>
      <Field field={field("cash")} label="Cash given (₦, optional)" {...AMOUNT} />
      <Fold title="Split the payment" fields={[pos, transfer, credit]}>
        <p className="small muted">Type the parts, then press the way that the rest is paid.</p>
        <FieldRow>
          <Field field={pos} label="Part by POS machine (₦)" {...AMOUNT} />
          <Field field={transfer} label="Part by transfer (₦)" {...AMOUNT} />
          {hasCredit && <Field field={credit} label="Part from store credit (₦)" {...AMOUNT} />}
        </FieldRow>
      </Fold>
      <p className="small muted">
        {useCan("confirm-transfers")
          ? "A transfer is recorded as paid, so see it in the shop's bank first."
          : "A transfer stays awaited until someone confirms that it is in the bank."}
      </p>
    </>
  );
}

interface PayProps extends Props {
  totals: Totals;
  due: { left: Kobo; change: Kobo } | null;
  isBehind: boolean;
}

function describeDue({ totals, due }: PayProps): string {
  if (due?.change) return `Change ${formatNaira(due.change)}`;
  if (due && due.left < totals.total) return `${formatNaira(due.left)} left to pay`;
  return totals.discount > 0 ? `${formatNaira(totals.discount)} off` : "";
}

export function PayBar(props: PayProps) {
  const { field, customer, totals, due, isBehind } = props;
  const credit = field("credit").initialValue ? 0 : (customer?.storeCredit ?? 0);
  const coversRest = credit > 0 && credit >= (due?.left ?? totals.total);
  const methods: CounterMethod[] = ["cash", "pos", "transfer"];
  if (coversRest || field("credit").initialValue) methods.push("store-credit");
  if (customer?.daysToPay) methods.push("account");

  return (
    <PinnedBar>
      <p className={styles.sums} role="status">
        <strong className={styles.total}>{`Total ${formatNaira(totals.total)}`}</strong>{" "}
        <strong>{describeDue(props)}</strong>
      </p>
      <div className={styles.ways}>
        {methods.map((method) => (
          <SubmitButton
            key={method}
            name="method"
            value={method}
            variant={method === "cash" ? "primary" : "secondary"}
            disabled={isBehind}
            small
          >
            {COUNTER_METHODS[method]}
          </SubmitButton>
        ))}
        {credit > 0 && !coversRest && (
          <RedrawButton name="useCredit" value={typedNaira(credit)}>
            {`Use ${formatNaira(credit)} credit`}
          </RedrawButton>
        )}
      </div>
    </PinnedBar>
  );
}
