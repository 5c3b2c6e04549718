import { Field, type FieldState } from "../../forms/fields";

/** For a weighty change, in case someone else has found the browser logged in. */
export function OwnPassword({ field }: { field: FieldState }) {
  return (
    <Field
      field={field}
      label="Your own password"
      hint="The one that you log in to this shop with."
      type="password"
      autoComplete="current-password"
      required
    />
  );
}
