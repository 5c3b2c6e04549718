import type { SubmissionResult } from "@conform-to/react";
import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { fieldsOf } from "./field-at";
import { CheckboxField, typed, type FieldState } from "./fields";
import styles from "./fields.module.css";

/** Keeps the value that the form opened with, even when the page's data is loaded again. */
export function HiddenField({ field }: { field: FieldState }) {
  return <input type="hidden" name={field.name} value={typed(field) ?? ""} />;
}

/** As `HiddenField`, for a value that the server may renew when it sends the form back. */
export function EchoedField({ field }: { field: FieldState }) {
  const initialValue = useActionData<{ result?: SubmissionResult }>()?.result?.initialValue;
  const echoed = fieldsOf({ id: "", initialValue, allErrors: {} })(field.name);
  return <input type="hidden" name={field.name} value={typed(echoed) ?? typed(field) ?? ""} />;
}

interface Props {
  field: FieldState;
  legend: string;
  children: ReactNode;
}

/** Controls that can be wrong together, such as a list with too little in it. */
export function FieldGroup({ field: { id, errors }, legend, children }: Props) {
  return (
    <fieldset id={id} className="stack" tabIndex={-1} aria-describedby={errors && `${id}-error`}>
      <legend className="visually-hidden">{legend}</legend>
      {children}
      {errors && (
        <p id={`${id}-error`} className={styles.error}>
          {errors[0]}
        </p>
      )}
    </fieldset>
  );
}

/** Any number of the choices, which map each value to its label. */
export function CheckboxGroup({
  field,
  legend,
  choices,
}: Omit<Props, "children"> & { choices: Record<string, string> }) {
  const ticked = [field.initialValue].flat();
  return (
    <FieldGroup field={field} legend={legend}>
      <div>
        {Object.entries(choices).map(([value, label]) => (
          <CheckboxField
            key={value}
            field={{ id: `${field.id}-${value}`, name: field.name }}
            label={label}
            value={value}
            defaultChecked={ticked.includes(value)}
          />
        ))}
      </div>
    </FieldGroup>
  );
}
