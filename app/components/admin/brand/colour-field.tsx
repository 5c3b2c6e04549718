import { useState } from "react";
import { Field, typed, type FieldState } from "../../forms/fields";
import styles from "./brand.module.css";

interface Props {
  field: FieldState;
  label: string;
  hint: string;
}

/** A brand's colours come as codes, which a phone's colour picker has no place to type. */
export function ColourField({ field, label, hint }: Props) {
  const [code, setCode] = useState(typed(field) ?? "");
  const digits = /^#?([\da-f]{6})$/i.exec(code.trim())?.[1] ?? "ffffff";
  return (
    <div className={styles.colour}>
      <Field
        field={field}
        label={label}
        hint={hint}
        autoComplete="off"
        spellCheck={false}
        defaultValue={undefined}
        value={code}
        onChange={(event) => setCode(event.target.value)}
      />
      <input
        type="color"
        className="js-only"
        aria-label={`Pick the ${label.toLowerCase()}`}
        value={`#${digits}`}
        onChange={(event) => setCode(event.target.value)}
      />
    </div>
  );
}
