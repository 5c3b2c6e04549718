import { Form } from "@remix-run/react";
import { useState, type FormEvent } from "react";
import { nameWithChoice } from "~/lib/catalogue/products";
import { formatNaira, parseNaira, sum, type Kobo } from "~/lib/money";
import { unitsKept, valueOfUnits } from "~/lib/orders/credits";
import type { RefundChoices, RefundWay } from "~/lib/payments/refunds";
import { CheckboxField, Field, FieldRow, type FieldState } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { ButtonLink, SubmitButton } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { AdminPage, Panel } from "../page";

interface Props {
  choices: RefundChoices;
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
  /** What the form is to send back in all, if it says. */
  amount?: Kobo;
  hasItems?: boolean;
}

function Terms({ intent, fields, choices, amount, hasItems }: TermsProps) {
  const { way, refundsSeen, canRestock } = choices;
  return (
    <>
      <input type="hidden" name="intent" value={intent} />
      <input type="hidden" name="refundsSeen" value={refundsSeen} />
      {amount !== undefined && <input type="hidden" name="amountSeen" value={amount} />}
      {way === "hand" && <input type="hidden" name="byHand" value="on" />}
      {way === "credit" && <input type="hidden" name="asCredit" value="on" />}
      <Field
        field={fields.reason}
        label={way === "hand" ? "Reason or bank reference (optional)" : "Reason (optional)"}
      />
      {hasItems && canRestock && (
        <CheckboxField field={fields.restock} label="Put the refunded items back in stock" />
      )}
    </>
  );
}

const WAYS: Record<RefundWay, Record<"verb" | "how" | "rest" | "link", string>> = {
  paystack: {
    verb: "Refund",
    how: "can go back through Paystack, the way it came. A refund cannot be undone.",
    rest: "did not come through Paystack. It stays due, for you to send and record next.",
    link: "Send it through Paystack",
  },
  hand: {
    verb: "I have refunded",
    how: "can go back. Send it yourself first, by transfer or in cash: this page only records it, and cannot be undone.",
    rest: "was paid from store credit. It stays due, for you to give back as credit next.",
    link: "Record a refund that you made by hand",
  },
  credit: {
    verb: "Credit",
    how: "can be kept as the customer's store credit, for their next orders. No money leaves the shop. You can pay credit back from their page.",
    rest: "stays due.",
    link: "Keep it as store credit",
  },
};

const verb = ({ way }: RefundChoices) => WAYS[way].verb;

function Rest({ choices, amount }: Props & { amount: Kobo }) {
  if (amount === 0) return null;
  return <p className="small">{`The other ${formatNaira(amount)} ${WAYS[choices.way].rest}`}</p>;
}

function DueRefund({ choices }: Props) {
  const { due, dueHere } = choices;
  const [form, fields] = useShopForm<Values>({ intent: "excess" });
  return (
    <Panel title="Refund what is due">
      <ShopForm form={form} aria-label="Refund what is due">
        <Terms choices={choices} intent="excess" fields={fields} amount={due} />
        <Rest choices={choices} amount={due - dueHere} />
        <div>
          <SubmitButton busyLabel="Sending...">{`${verb(choices)} ${formatNaira(dueHere)}`}</SubmitButton>
        </div>
      </ShopForm>
    </Panel>
  );
}

function EarlierRefund({ amount }: { amount: Kobo }) {
  return (
    <Panel title="Already refunded?">
      <Form method="post" className="stack">
        <p className="small">
          {`Money has gone back on this order with no item named. If it was for what is due now, count ${formatNaira(amount)} of it, and do not send it again.`}
        </p>
        <div>
          <SubmitButton variant="secondary" name="intent" value="count">
            {`Count ${formatNaira(amount)} as refunded`}
          </SubmitButton>
        </div>
      </Form>
    </Panel>
  );
}

function FullRefund({ choices }: Props) {
  const { left, leftHere, takesItems, lines } = choices;
  const [form, fields] = useShopForm<Values>({ intent: "all" });
  return (
    <Panel title="Refund everything">
      <ShopForm form={form} aria-label="Refund everything">
        {!takesItems && lines.length > 0 && (
          <p className="small">The order has other payments, so its items stay on it.</p>
        )}
        <Terms choices={choices} intent="all" fields={fields} amount={left} hasItems={takesItems} />
        <Rest choices={choices} amount={left - leftHere} />
        <div>
          <SubmitButton busyLabel="Sending...">{`${verb(choices)} ${formatNaira(leftHere)}`}</SubmitButton>
        </div>
      </ShopForm>
    </Panel>
  );
}

/** Only a preview: the server works out what is sent. */
function typedTotal(form: HTMLFormElement, lines: RefundChoices["lines"]): Kobo {
  const typed = new FormData(form);
  const forLines = lines.map((line, index) => {
    const units = Math.trunc(Number(typed.get(`lines[${index}].units`)));
    return valueOfUnits(line, Math.max(0, Math.min(units, unitsKept(line))));
  });
  return sum(forLines) + (parseNaira(String(typed.get("extra"))) ?? 0);
}

function PartRefund({ choices }: Props) {
  const { lines } = choices;
  const [form, fields] = useShopForm<Values>({
    intent: "part",
    defaultValue: { lines: lines.map(() => ({ units: "0" })) },
  });
  const [total, setTotal] = useState(0);
  const preview = (event: FormEvent<HTMLFormElement>) =>
    setTotal(typedTotal(event.currentTarget, lines));
  const rows = fields.lines.getFieldList();
  const sent = Math.min(total, choices.leftHere);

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
                    label={nameWithChoice(line.name, line.choice)}
                    hint={`Up to ${unitsKept(line)}, at ${formatNaira(valueOfUnits(line, 1))} each`}
                    type="number"
                    inputMode="numeric"
                    min={0}
                    max={unitsKept(line)}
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
        <Terms choices={choices} intent="part" fields={fields} hasItems />
        <div>
          <SubmitButton variant="secondary" busyLabel="Sending...">
            {`${verb(choices)} this part${sent > 0 ? `: ${formatNaira(sent)}` : ""}`}
          </SubmitButton>
        </div>
      </ShopForm>
    </Panel>
  );
}

function Forms({ choices }: Props) {
  // What is due goes first, or a refund of items would be counted against it.
  if (choices.dueFirst) {
    return (
      <>
        {choices.toCount > 0 && <EarlierRefund amount={choices.toCount} />}
        <DueRefund choices={choices} />
      </>
    );
  }
  if (choices.whyNotMore) return <Callout tone="warn">{choices.whyNotMore}</Callout>;
  return (
    <>
      <FullRefund choices={choices} />
      <PartRefund choices={choices} />
    </>
  );
}

export function RefundPage({ title, back, choices }: Props & { title: string; back: string }) {
  const { way, otherWays, dueFirst, dueHere, leftHere } = choices;
  const amount = dueFirst ? formatNaira(dueHere) : `Up to ${formatNaira(leftHere)}`;

  return (
    <AdminPage title={title} back={{ to: back, label: "Back" }} narrow>
      <p className="muted">{`${amount} ${WAYS[way].how}`}</p>
      <Forms choices={choices} />
      <div className="cluster">
        {otherWays.map((by) => (
          <ButtonLink key={by} variant="quiet" small to={`?${new URLSearchParams({ by, back })}`}>
            {WAYS[by].link}
          </ButtonLink>
        ))}
      </div>
    </AdminPage>
  );
}
