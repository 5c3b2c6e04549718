import { can, GRANT_FIELDS, GRANTS } from "~/lib/permissions";
import type { ListedUser } from "~/lib/users";
import type { FieldAt } from "../../forms/field-at";
import { CheckboxField, Field } from "../../forms/fields";

const HINTS: Partial<Record<keyof typeof GRANTS, string>> = {
  "confirm-transfers": "They will see the money that comes in on your bank statements.",
  "count-stock": "A count changes no stock until an admin approves it.",
  "lower-orders":
    "By removing items, giving a discount or taking a return. Only an admin sends the refund.",
};

const tick = (isTicked: boolean) => (isTicked ? "on" : "");

export function dutyValues(user: ListedUser) {
  return {
    ...Object.fromEntries(GRANT_FIELDS.map(([grant, name]) => [name, tick(can(user, grant))])),
    discountLimit: String(user.discountLimit),
    getsOrderMail: tick(user.getsOrderMail),
  };
}

export function DutyFields({ field }: { field: FieldAt }) {
  return (
    <>
      <input type="hidden" name="showsGrants" value="on" />
      {GRANT_FIELDS.map(([grant, name]) => (
        <CheckboxField
          key={grant}
          field={field(name)}
          label={`May ${GRANTS[grant]}`}
          hint={HINTS[grant]}
        />
      ))}
      <Field
        field={field("discountLimit")}
        label="Largest discount (%)"
        hint="At 10, they can take up to ₦2,000 off items of ₦20,000."
        inputMode="decimal"
        required
      />
      <CheckboxField field={field("getsOrderMail")} label="Email them about each new order" />
    </>
  );
}
