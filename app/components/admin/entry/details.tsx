import { STATES } from "~/lib/buying/nigeria";
import { TAKEN_AWAY } from "~/lib/orders/entry";
import { CHANNELS, type PaymentMethod } from "~/lib/orders/order";
import type { FieldAt } from "../../forms/field-at";
import { Field, FieldRow, SelectField } from "../../forms/fields";
import { Disclosure } from "../../ui/disclosure";
import { Panel } from "../page";

const WAYS_TO_PAY: Partial<Record<PaymentMethod, string>> = {
  transfer: "Bank transfer",
  paystack: "Card, by link",
  "on-delivery": "Pay on delivery",
  cash: "Cash, taken now",
};

const optionsOf = (choices: (readonly [value: string | number, label: string])[]) =>
  choices.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

export function PlaceFields({ field }: { field: FieldAt }) {
  return (
    <>
      <Field field={field("address")} label="Address" autoComplete="off" />
      <Field field={field("landmark")} label="Landmark" autoComplete="off" />
      <FieldRow>
        <Field field={field("city")} label="City" autoComplete="off" />
        <SelectField field={field("state")} label="State">
          <option value="">Choose a state</option>
          {optionsOf(STATES.map((state) => [state, state]))}
        </SelectField>
      </FieldRow>
    </>
  );
}

/** Someone else's details, so the browser is asked not to fill in its owner's. */
export function CustomerFields({ field }: { field: FieldAt }) {
  const more = ["address", "landmark", "city", "state", "email"].map(field);
  return (
    <Panel title="Buyer">
      <FieldRow>
        <Field field={field("phone")} label="Phone" type="tel" autoComplete="off" />
        <Field field={field("name")} label="Name (optional)" autoComplete="off" />
      </FieldRow>
      <Disclosure
        title="Address and email, if you have them"
        open={more.some(({ initialValue, errors }) => Boolean(initialValue ?? errors))}
      >
        <div className="stack">
          <PlaceFields field={field} />
          <Field field={field("email")} label="Email" type="email" autoComplete="off" />
        </div>
      </Disclosure>
    </Panel>
  );
}

interface TermsProps {
  field: FieldAt;
  methods: PaymentMethod[];
  pickups: { id: number; name: string }[];
}

export function TermsPanel({ field, methods, pickups }: TermsProps) {
  return (
    <Panel title="What you agreed">
      <FieldRow>
        <SelectField field={field("channel")} label="Came from">
          {optionsOf(Object.entries(CHANNELS).filter(([channel]) => channel !== "web"))}
        </SelectField>
        <SelectField field={field("method")} label="Pays by">
          {optionsOf(methods.map((method) => [method, WAYS_TO_PAY[method]]))}
        </SelectField>
        <SelectField field={field("handover")} label="Gets it by">
          <option value="">Delivery</option>
          <option value={TAKEN_AWAY}>Taking it away now</option>
          {optionsOf(pickups.map(({ id, name }) => [id, `Pickup: ${name}`]))}
        </SelectField>
      </FieldRow>
      <FieldRow>
        <Field
          field={field("discount")}
          label="Discount (optional)"
          hint="An amount, or a percent such as 10%"
          autoComplete="off"
        />
        <Field
          field={field("deliveryFee")}
          label="Delivery fee (optional)"
          hint="Left empty, the address decides"
          inputMode="decimal"
          autoComplete="off"
        />
      </FieldRow>
    </Panel>
  );
}
