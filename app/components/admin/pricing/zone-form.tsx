import type { ZoneTerms } from "~/lib/buying/checkout";
import { ZONE_STATES } from "~/lib/buying/nigeria";
import { EchoedField } from "../../forms/field-group";
import { CheckboxField, Field, FieldRow, type FieldState } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";
import { Panel } from "../page";
import styles from "./zone-form.module.css";

type Values = Record<Exclude<keyof ZoneTerms, "states"> | "opened", string> & { states: string[] };

function States({ field: { id, name, initialValue, errors } }: { field: FieldState }) {
  const chosen = [initialValue].flat();
  return (
    <fieldset id={id} tabIndex={-1} className={styles.states}>
      <legend>States</legend>
      {errors && <p className={styles.error}>{errors[0]}</p>}
      <div className={styles.columns}>
        {ZONE_STATES.map((state, index) => (
          <CheckboxField
            key={state}
            field={{ id: `${id}-${index}`, name }}
            label={state}
            value={state}
            defaultChecked={chosen.includes(state)}
          />
        ))}
      </div>
    </fieldset>
  );
}

interface Props {
  values?: Partial<Values>;
  /** Only an ordinary zone is matched to addresses, and so has places. */
  kind: "zone" | "default" | "pickup";
}

export function ZoneForm({ values, kind }: Props) {
  const isPickup = kind === "pickup";
  const [form, fields] = useShopForm<Values>({
    defaultValue: values ?? { fee: isPickup ? "0" : "" },
  });
  return (
    <ShopForm form={form}>
      <EchoedField field={fields.opened} />
      <Panel>
        {isPickup && <input type="hidden" name="pickup" value="on" />}
        <Field
          field={fields.name}
          label="Name"
          hint={
            isPickup
              ? "Buyers choose it by this name, so say where it is."
              : "Buyers see it on their order."
          }
          required
        />
        <FieldRow>
          <Field field={fields.fee} label="Fee (₦)" inputMode="decimal" required />
          <Field
            field={fields.freeAbove}
            label="Free above (₦)"
            hint="Optional. After any discount."
            inputMode="decimal"
          />
          <Field
            field={fields.days}
            label={isPickup ? "Days until ready" : "Days to deliver"}
            inputMode="numeric"
            required
          />
        </FieldRow>
      </Panel>
      {kind === "zone" && (
        <Panel title="Where it applies">
          <States field={fields.states} />
          <Field
            field={fields.areas}
            label="Areas"
            hint="Optional, parted by commas: Lekki, Ikoyi, Ajah. The zone then serves only buyers who pick or type one. Give such a zone one state. Outside Nigeria, list countries."
          />
        </Panel>
      )}
      <div>
        <SubmitButton>{isPickup ? "Save pickup point" : "Save zone"}</SubmitButton>
      </div>
    </ShopForm>
  );
}
