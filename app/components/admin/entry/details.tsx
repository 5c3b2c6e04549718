import { STATES } from "~/lib/buying/nigeria";
import { formatNaira, typedNaira, type Kobo } from "~/lib/money";
import { TAKEN_AWAY } from "~/lib/orders/entry";
import { CHANNELS, type PaymentMethod } from "~/lib/orders/order";
import type { FieldAt } from "../../forms/field-at";
import { CheckboxField, Field, FieldRow, SelectField } from "../../forms/fields";
import { Panel } from "../page";
import { May } from "../role";
import { Fold } from "./live-form";

const WAYS_TO_PAY: Partial<Record<PaymentMethod, string>> = {
  transfer: "Bank transfer",
  paystack: "Card, by link",
  "on-delivery": "Pay on delivery",
  cash: "Cash, taken now",
  pos: "POS machine, taken now",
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

export function AddressFold({ field }: { field: FieldAt }) {
  const fields = ["address", "landmark", "city", "state", "email"].map(field);
  return (
    <Fold title="Address and email, if you have them" fields={fields}>
      <PlaceFields field={field} />
      <Field field={field("email")} label="Email" type="email" autoComplete="off" />
    </Fold>
  );
}

export function DiscountField({ field }: { field: FieldAt }) {
  return (
    <May to="give-discounts">
      <Field
        field={field("discount")}
        label="Discount (optional)"
        hint="An amount, or a percent such as 10%"
        autoComplete="off"
      />
    </May>
  );
}

interface TermsProps {
  field: FieldAt;
  methods: PaymentMethod[];
  pickups: { id: number; name: string }[];
  storeCredit: Kobo;
}

export function TermsPanel({ field, methods, pickups, storeCredit }: TermsProps) {
  return (
    <Panel title="What you agreed">
      <FieldRow>
        <SelectField field={field("channel")} label="Came from">
          {optionsOf(Object.entries(CHANNELS).filter(([channel]) => channel !== "web"))}
        </SelectField>
        <SelectField field={field("method")} label="Pays by">
          {optionsOf(methods.map((method) => [method, WAYS_TO_PAY[method] ?? method]))}
        </SelectField>
        <SelectField field={field("handover")} label="Gets it by">
          <option value="">Delivery</option>
          <option value={TAKEN_AWAY}>Taking it away now</option>
          {optionsOf(pickups.map(({ id, name }) => [id, `Pickup: ${name}`]))}
        </SelectField>
      </FieldRow>
      <FieldRow>
        <DiscountField field={field} />
        <Field
          field={field("deliveryFee")}
          label="Delivery fee (optional)"
          hint="Left empty, the address decides"
          inputMode="decimal"
          autoComplete="off"
        />
      </FieldRow>
      {storeCredit > 0 && (
        <CheckboxField
          field={field("credit")}
          label={`Use their ${formatNaira(storeCredit)} of store credit`}
          value={typedNaira(storeCredit)}
          defaultChecked={Boolean(field("credit").initialValue)}
        />
      )}
    </Panel>
  );
}
