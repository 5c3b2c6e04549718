import { Field, type FieldState } from "../forms/fields";

interface Props {
  field: FieldState;
  label?: string;
}

export function CurrentPasswordField({ field, label = "Current password" }: Props) {
  return (
    <Field field={field} label={label} type="password" autoComplete="current-password" required />
  );
}

export function NewPasswordField({ field, label = "New password" }: Props) {
  return (
    <Field
      field={field}
      label={label}
      hint="8 or more characters"
      type="password"
      autoComplete="new-password"
      required
    />
  );
}

export function CodeField({ field }: Props) {
  return (
    <Field
      field={field}
      label="Code"
      hint="The 6 digits that your authenticator app shows"
      inputMode="numeric"
      autoComplete="one-time-code"
      required
    />
  );
}
