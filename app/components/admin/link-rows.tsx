import type { ShopLink } from "~/lib/storefront";
import type { FieldAt } from "../forms/field-at";
import { CheckboxField, Field, FieldRow, SelectField } from "../forms/fields";
import { Rows } from "./rows";

interface Props {
  field: FieldAt;
  name: string;
  noun: string;
  stored: number;
  /** Where a link may lead, by the name of each group. */
  choices: Record<string, ShopLink[]>;
}

/** Tiles, rows or menu links: each leads to a page, under that page's name or one of its own. */
export function LinkRows({ choices, ...list }: Props) {
  const groups = Object.entries(choices).filter(([, links]) => links.length > 0);
  return (
    <Rows {...list} blank={2}>
      {(field) => (
        <FieldRow>
          <SelectField field={field("path")} label="Shows">
            <option value="">Choose one</option>
            {groups.map(([group, links]) => (
              <optgroup key={group} label={group}>
                {links.map(({ path, label }) => (
                  <option key={path} value={path}>
                    {label}
                  </option>
                ))}
              </optgroup>
            ))}
          </SelectField>
          <Field field={field("label")} label="Another name (optional)" autoComplete="off" />
        </FieldRow>
      )}
    </Rows>
  );
}

export function ResetField({ field }: { field: FieldAt }) {
  return (
    <CheckboxField field={field("reset")} label="Forget my choices, and let the shop choose" />
  );
}
