import type { FieldAt } from "../../forms/field-at";
import { HiddenField } from "../../forms/field-group";
import { CheckboxField, typed } from "../../forms/fields";
import { Picker } from "../media/picker";

export function LogoFields({ field }: { field: FieldAt }) {
  return (
    <>
      <HiddenField field={field("openedLogo")} />
      <Picker
        kind="image"
        field={field("logo")}
        noun="logo"
        hint="It heads the shop, its mail and its invoices. Without one, the name is shown."
      />
      {typed(field("logo")) && (
        <CheckboxField field={field("removeLogo")} label="Remove the logo" />
      )}
    </>
  );
}
