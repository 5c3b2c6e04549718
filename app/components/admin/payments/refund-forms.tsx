import { useState, type FormEvent } from "react";
import { formatNaira, parseNaira, sum, type Kobo } from "~/lib/money";
import type { PaymentRecord } from "~/lib/payments/payment";
import { refundFor, type RefundableLine } from "~/lib/payments/refunds";
import { CheckboxField, Field, FieldRow, type FieldState } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";
import { Panel } from "../page";

interface Props {
  payment: PaymentRecord;
  lines: RefundableLine[];
  /** False when the goods are in stock already, or never left it. */
  canRestock: boolean;
  /** What can go back from this payment without taking anything off the order. */
  excess: Kobo;
  /** The owner has sent the money back, and is only recording it. */
  byHand: boolean;
}

type Values = {
  lines: { units: string }[];
  extra: string;
  reason: string;
  restock: string;
};

interface TermsProps extends Props {
  intent: string;
  fields: { reason: FieldState; restock: FieldState };
}

function Terms({ intent, fields, payment, canRestock, byHand }: TermsProps) {
  return (
    <>
      <input type="hidden" name="intent" value={intent} />
      <input type="hidden" name="refundsSeen" value={payment.refunds.length} />
      <Field
        field={fields.reason}
        label={byHand ? "Reason or bank reference (optional)" : "Reason (optional)"}
      />
      {canRestock && (
        <CheckboxField field={fields.restock} label="Put the refunded items back in stock" />
      )}
    </>
  );
}

const verb = ({ byHand }: Props) => (byHand ? "I have refunded" : "Refund");

export function ExcessRefund(props: Props) {
  const [form, fields] = useShopForm<Values>({ intent: "excess" });
  return (
    <Panel title="Refund the overpayment">
      <ShopForm form={form} aria-label="Refund the overpayment">
        <Terms {...props} canRestock={false} intent="excess" fields={fields} />
        <div>
          <SubmitButton busyLabel="Sending...">{`${verb(props)} ${formatNaira(props.excess)}`}</SubmitButton>
        </div>
      </ShopForm>
    </Panel>
  );
}

export function FullRefund(props: Props) {
  const [form, fields] = useShopForm<Values>({ intent: "all" });
  return (
    <Panel title="Refund everything">
      <ShopForm form={form} aria-label="Refund everything">
        <Terms {...props} intent="all" fields={fields} />
        <div>
          <SubmitButton busyLabel="Sending...">{`${verb(props)} ${formatNaira(props.payment.refundable)}`}</SubmitButton>
        </div>
      </ShopForm>
    </Panel>
  );
}

/** Only a preview: the server works out what is sent. */
function typedTotal(form: HTMLFormElement, lines: RefundableLine[]): Kobo {
  const typed = new FormData(form);
  const forLines = lines.map((line, index) => {
    const units = Math.trunc(Number(typed.get(`lines[${index}].units`)));
    return refundFor(line, Math.max(0, Math.min(units, line.unitsLeft)));
  });
  return sum(forLines) + (parseNaira(String(typed.get("extra"))) ?? 0);
}

export function PartRefund(props: Props) {
  const { lines } = props;
  const [form, fields] = useShopForm<Values>({
    intent: "part",
    defaultValue: { lines: lines.map(() => ({ units: "0" })) },
  });
  const [total, setTotal] = useState(0);
  const preview = (event: FormEvent<HTMLFormElement>) =>
    setTotal(typedTotal(event.currentTarget, lines));
  const rows = fields.lines.getFieldList();

  return (
    <Panel title="Refund a part">
      <ShopForm form={form} aria-label="Refund a part" onInput={preview}>
        <FieldRow>
          {lines.map((line, index) => {
            const units = rows[index]?.getFieldset().units;
            return (
              units && (
                <div key={line.id}>
                  <input type="hidden" name={`lines[${index}].id`} value={line.id} />
                  <Field
                    field={units}
                    label={line.name}
                    hint={`Up to ${line.unitsLeft}, at ${formatNaira(refundFor(line, 1))} each`}
                    type="number"
                    inputMode="numeric"
                    min={0}
                    max={line.unitsLeft}
                  />
                </div>
              )
            );
          })}
        </FieldRow>
        <Field
          field={fields.extra}
          label="Other amount (₦)"
          hint="Added to any items above: the delivery fee, for example."
          inputMode="decimal"
        />
        <Terms {...props} intent="part" fields={fields} />
        <div>
          <SubmitButton variant="secondary" busyLabel="Sending...">
            {`${verb(props)} this part${total > 0 ? `: ${formatNaira(total)}` : ""}`}
          </SubmitButton>
        </div>
      </ShopForm>
    </Panel>
  );
}
