import type { ReactNode } from "react";
import type { Address } from "~/lib/buying/address";
import type { AddressForm } from "~/lib/buying/checkout";
import { Field, FieldRow, SelectField, type FieldState } from "../forms/fields";
import styles from "./checkout-form.module.css";
import { PlacePicker, StateOptions } from "./place-picker";

interface Props extends AddressForm {
  fields: Record<keyof Address, FieldState>;
  /** The state whose areas are suggested as the city. Without one, all are. */
  state?: string;
  /** For staff, who may have no more than a handle. */
  isPersonOptional?: boolean;
}

function Suggestions({ id, areas, state }: Pick<Props, "areas" | "state"> & { id: string }) {
  const near = areas.filter((area) => !state || area.state === state);
  return (
    <datalist id={id}>
      {[...new Set(near.map((area) => area.name))].map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}

function TypedPlace(props: Props & { country: ReactNode }) {
  const { fields, postalCodeRequired, servesAbroad, areas, state, country } = props;
  const areaList = `${fields.city.id}-areas`;
  return (
    <>
      <FieldRow>
        <SelectField
          field={fields.state}
          label="State"
          hint={servesAbroad && "Not needed outside Nigeria"}
          autoComplete="address-level1"
        >
          <option value="">Choose a state</option>
          <StateOptions />
        </SelectField>
        <Field
          field={fields.city}
          label="City"
          autoComplete="address-level2"
          list={areaList}
          required
        />
      </FieldRow>
      <Suggestions id={areaList} areas={areas} state={state} />
      <FieldRow>
        <Field
          field={fields.postalCode}
          label={postalCodeRequired ? "Postal code" : "Postal code (optional)"}
          autoComplete="postal-code"
          required={postalCodeRequired}
        />
        {country}
      </FieldRow>
    </>
  );
}

export function AddressFields(props: Props) {
  const { fields, layout, areas, servesAbroad } = props;
  const required = !props.isPersonOptional;
  const country = (
    <Field field={fields.country} label="Country" autoComplete="country-name" required />
  );
  return (
    <>
      <div className={styles.names}>
        <Field
          field={fields.firstName}
          label="First name"
          autoComplete="given-name"
          required={required}
        />
        <Field
          field={fields.lastName}
          label="Last name"
          autoComplete="family-name"
          required={required}
        />
      </div>
      <Field
        field={fields.address}
        label="Address"
        hint={layout === "full" ? "House number and street" : "House number, street and a landmark"}
        autoComplete="street-address"
        required
      />
      {(layout === "full" || Boolean(fields.landmark.initialValue)) && (
        <Field
          field={fields.landmark}
          label="Landmark (optional)"
          hint="A bus stop, or a place nearby that a rider would know"
        />
      )}
      {layout === "full" ? (
        <TypedPlace {...props} country={country} />
      ) : (
        <>
          <PlacePicker fields={fields} areas={areas} servesAbroad={servesAbroad} />
          {servesAbroad && country}
        </>
      )}
      <Field
        field={fields.phone}
        label="Phone"
        hint="So that we can reach you about this order"
        type="tel"
        autoComplete="tel"
        required={required}
      />
    </>
  );
}
