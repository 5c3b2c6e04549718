import type { ReactNode } from "react";
import type { FieldAt } from "../forms/field-at";
import { FieldGroup } from "../forms/field-group";
import { CheckboxField, SelectField, typed } from "../forms/fields";
import styles from "./rows.module.css";

interface Props {
  field: FieldAt;
  /** The list's field. `rows` in the schemas reads it back. */
  name: string;
  /** What one row is, as in "Slide 2". */
  noun: string;
  stored: number;
  /** How many empty rows follow, in which to add more. */
  blank: number;
  /** For rows of many fields, which are hard to tell apart without a title. */
  titled?: boolean;
  /** Gets the row's own fields and its number, from 1. */
  children: (field: FieldAt, number: number) => ReactNode;
}

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

function Arrange({ field, number, of }: { field: FieldAt; number: number; of: number }) {
  const position = field("position");
  return (
    <div className={styles.arrange}>
      <SelectField field={position} label="Position" defaultValue={typed(position) ?? number}>
        {upTo(of).map((place) => (
          <option key={place}>{place}</option>
        ))}
      </SelectField>
      <CheckboxField field={field("remove")} label="Remove" />
    </div>
  );
}

/** A list that is added to, ordered and thinned in one save, with no need of JavaScript. */
export function Rows({ field, name, noun, stored, blank, titled, children }: Props) {
  return (
    <FieldGroup field={field(name)} legend={`${noun} list`}>
      {upTo(stored + blank).map((number) => {
        const own: FieldAt = (part) => field(`${name}[${number - 1}].${part}`);
        return (
          <fieldset key={number} className={styles.row}>
            <legend className={titled ? styles.title : "visually-hidden"}>
              {number <= stored ? `${noun} ${number}` : `New ${noun.toLowerCase()}`}
            </legend>
            <div className="stack">{children(own, number)}</div>
            {number <= stored && <Arrange field={own} number={number} of={stored} />}
          </fieldset>
        );
      })}
    </FieldGroup>
  );
}
