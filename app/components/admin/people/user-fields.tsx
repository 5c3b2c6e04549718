import { capitalise } from "~/lib/text";
import { ROLES } from "~/lib/users";
import { Field, SelectField, type FieldState } from "../../forms/fields";

export function RoleOptions() {
  return ROLES.map((role) => (
    <option key={role} value={role}>
      {capitalise(role)}
    </option>
  ));
}

/** Someone else's details, so the browser is asked not to fill in the admin's own. */
export function UserFields({ fields }: { fields: Record<"name" | "email" | "role", FieldState> }) {
  return (
    <>
      <Field field={fields.name} label="Name" autoComplete="off" required />
      <Field field={fields.email} label="Email" type="email" autoComplete="off" required />
      <SelectField field={fields.role} label="Role">
        <RoleOptions />
      </SelectField>
    </>
  );
}
