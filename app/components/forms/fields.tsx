import type { ComponentProps, ReactNode } from "react";
import styles from "./fields.module.css";

/** What a control needs of Conform's field. A filter form, which has no errors, writes its own. */
export interface FieldState {
  id: string;
  name: string;
  initialValue?: unknown;
  errors?: string[];
}

interface Labelled {
  field: FieldState;
  label: ReactNode;
  hint?: ReactNode;
}

export const typed = ({ initialValue }: FieldState) =>
  typeof initialValue === "string" ? initialValue : undefined;

function controlProps({ id, name, errors }: FieldState, hint: ReactNode) {
  const notes = [hint && `${id}-hint`, errors && `${id}-error`].filter(Boolean).join(" ");
  return { id, name, "aria-invalid": errors && true, "aria-describedby": notes || undefined };
}

function Notes({ field, hint }: Omit<Labelled, "label">) {
  return (
    <>
      {hint && (
        <p id={`${field.id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
      {field.errors && (
        <p id={`${field.id}-error`} className={styles.error}>
          {field.errors[0]}
        </p>
      )}
    </>
  );
}

function Frame({ field, label, hint, children }: Labelled & { children: ReactNode }) {
  return (
    <div className={styles.field}>
      <label htmlFor={field.id}>{label}</label>
      {children}
      <Notes field={field} hint={hint} />
    </div>
  );
}

export function Field({ field, label, hint, ...input }: Labelled & ComponentProps<"input">) {
  return (
    <Frame field={field} label={label} hint={hint}>
      <input
        className={styles.control}
        defaultValue={typed(field)}
        {...controlProps(field, hint)}
        {...input}
      />
    </Frame>
  );
}

export function SelectField({
  field,
  label,
  hint,
  ...select
}: Labelled & ComponentProps<"select">) {
  return (
    <Frame field={field} label={label} hint={hint}>
      <select
        className={styles.control}
        defaultValue={typed(field)}
        {...controlProps(field, hint)}
        {...select}
      />
    </Frame>
  );
}

/** Fields side by side where there is room. */
export function FieldRow({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}

export function TextareaField({
  field,
  label,
  hint,
  ...textarea
}: Labelled & ComponentProps<"textarea">) {
  return (
    <Frame field={field} label={label} hint={hint}>
      <textarea
        className={styles.control}
        rows={4}
        defaultValue={typed(field)}
        {...controlProps(field, hint)}
        {...textarea}
      />
    </Frame>
  );
}

export function CheckboxField({
  field,
  label,
  hint,
  ...input
}: Labelled & ComponentProps<"input">) {
  return (
    <div>
      <label className={styles.checkbox}>
        <input
          type="checkbox"
          defaultChecked={typed(field) === "on"}
          {...controlProps(field, hint)}
          {...input}
        />
        {label}
      </label>
      <Notes field={field} hint={hint} />
    </div>
  );
}
