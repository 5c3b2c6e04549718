import type { Address } from "~/lib/buying/address";
import { STATES } from "~/lib/buying/nigeria";
import { Field, FieldRow, SelectField, type FieldState } from "../forms/fields";

interface Props {
  fields: Record<keyof Address, FieldState>;
  postalCodeRequired: boolean;
  /** Suggested as the city. */
  areas: string[];
}

export function AddressFields({ fields, postalCodeRequired, areas }: Props) {
  const areaList = `${fields.city.id}-areas`;
  return (
    <>
      <FieldRow>
        <Field field={fields.firstName} label="First name" autoComplete="given-name" required />
        <Field field={fields.lastName} label="Last name" autoComplete="family-name" required />
      </FieldRow>
      <Field
        field={fields.address}
        label="Address"
        hint="House number and street"
        autoComplete="street-address"
        required
      />
      <Field
        field={fields.landmark}
        label="Landmark (optional)"
        hint="A bus stop, or a place nearby that a rider would know"
      />
      <FieldRow>
        <SelectField field={fields.state} label="State" autoComplete="address-level1">
          <option value="">Choose a state</option>
          {STATES.map((state) => (
            <option key={state} value={state}>
              {state === "FCT" ? "FCT (Abuja)" : state}
            </option>
          ))}
        </SelectField>
        <Field
          field={fields.city}
          label="City"
          autoComplete="address-level2"
          list={areaList}
          required
        />
      </FieldRow>
      <datalist id={areaList}>
        {[...new Set(areas)].map((area) => (
          <option key={area} value={area} />
        ))}
      </datalist>
      <FieldRow>
        <Field
          field={fields.postalCode}
          label={postalCodeRequired ? "Postal code" : "Postal code (optional)"}
          autoComplete="postal-code"
          required={postalCodeRequired}
        />
        <Field field={fields.country} label="Country" autoComplete="country-name" required />
      </FieldRow>
      <Field
        field={fields.phone}
        label="Phone"
        hint="So that we can reach you about this order"
        type="tel"
        autoComplete="tel"
        required
      />
    </>
  );
}
