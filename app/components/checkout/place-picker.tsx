import { clsx } from "clsx";
import { areaValue, type AddressForm } from "~/lib/buying/checkout";
import { stateLabel, STATES } from "~/lib/buying/nigeria";
import { Field, SelectField, typed, type FieldState } from "../forms/fields";
import styles from "./checkout-form.module.css";

export function StateOptions({ states = STATES }: { states?: readonly string[] }) {
  return states.map((state) => (
    <option key={state} value={state}>
      {stateLabel(state)}
    </option>
  ));
}

function AreaOptions({ areas }: Pick<AddressForm, "areas">) {
  const areasIn = (state: string) => areas.filter((area) => area.state === state);
  return (
    <>
      {STATES.filter((state) => areasIn(state).length > 0).map((state) => (
        <optgroup key={state} label={stateLabel(state)}>
          {areasIn(state).map((area, index) => (
            <option key={index} value={areaValue(area)} data-area>
              {areaValue(area)}
            </option>
          ))}
          <option value={state}>{`Elsewhere in ${stateLabel(state)}`}</option>
        </optgroup>
      ))}
      <optgroup label="Other states">
        <StateOptions states={STATES.filter((state) => areasIn(state).length === 0)} />
      </optgroup>
    </>
  );
}

/** Conform's field is a proxy, of which a spread would copy nothing. */
function showing({ id, name, errors }: FieldState, initialValue: string): FieldState {
  return { id, name, errors, initialValue };
}

interface Props extends Pick<AddressForm, "areas" | "servesAbroad"> {
  fields: Record<"state" | "city", FieldState>;
}

/** The shop's areas and the states in one list, which needs no script. Only a state needs a city. */
export function PlacePicker({ fields: { state, city }, areas, servesAbroad }: Props) {
  const hasAreas = areas.length > 0;
  const picked = areas.find((area) => area.state === typed(state) && area.name === typed(city));
  return (
    <div className={clsx("stack", styles.place)}>
      <SelectField
        field={picked ? showing(state, areaValue(picked)) : state}
        label={hasAreas ? "Area or state" : "State"}
        hint={servesAbroad && "Not needed outside Nigeria"}
        autoComplete="address-level1"
      >
        <option value="">{hasAreas ? "Choose your area or state" : "Choose a state"}</option>
        {hasAreas ? <AreaOptions areas={areas} /> : <StateOptions />}
      </SelectField>
      <div className={styles.city}>
        <Field
          field={picked ? showing(city, "") : city}
          label="City"
          hint={hasAreas && "Your town or district, if it is not in the list above"}
          autoComplete="address-level2"
        />
      </div>
    </div>
  );
}
