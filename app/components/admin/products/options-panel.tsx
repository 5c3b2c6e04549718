import { useState } from "react";
import { MOST_OPTIONS } from "~/lib/catalogue/products";
import type { FieldAt } from "../../forms/field-at";
import { CheckboxField, Field, FieldRow, typed } from "../../forms/fields";
import { Panel } from "../page";
import styles from "./products.module.css";

export function OptionsPanel({ field }: { field: FieldAt }) {
  const others = Array.from({ length: MOST_OPTIONS }, (_, index) => ({
    name: field(`otherOptions[${index}].name`),
    values: field(`otherOptions[${index}].values`),
  }));
  const [hasOthers] = useState(others.some(({ name, values }) => typed(name) ?? typed(values)));

  return (
    <Panel title="Options">
      <FieldRow>
        <div>
          <Field field={field("sizes")} label="Sizes" hint={'Such as: 100 ml, 250 ml, "1,5 l"'} />
          <CheckboxField field={field("noSizes")} label="No sizes" />
        </div>
        <div>
          <Field
            field={field("skinColor")}
            label="Skin Color"
            hint="Such as: fair, chocolate, dark"
          />
          <CheckboxField field={field("noSkinColors")} label="No skin colours" />
        </div>
      </FieldRow>
      <details className={styles.more} open={hasOthers}>
        <summary>Other options, such as scent</summary>
        <div className="stack">
          <p className="small muted">A product can have three options in all.</p>
          {others.map(({ name, values }, index) => (
            <FieldRow key={name.name}>
              <Field field={name} label={`Option ${index + 1}`} />
              <Field field={values} label={`Option ${index + 1} values`} />
            </FieldRow>
          ))}
        </div>
      </details>
    </Panel>
  );
}
