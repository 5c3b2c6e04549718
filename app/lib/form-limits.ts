import { fieldText } from "./invisible-marks";

/**
 * What any form or query may hold. The largest real ones are a grid of 250 variants, with 2,250
 * fields, and a rider's 2,000 collections.
 */
export const FORM_LIMITS = {
  /** Of everything but its files. */
  bytes: 256 * 1024,
  fields: 2500,
  nameLength: 200,
  /** "lines[0].portions[1].batchId" has five parts. */
  nameParts: 8,
  rowsInAList: 1000,
  rowsInAll: 2500,
  /** A product with 250 variants, as the API gives it, has fewer than half as many. */
  jsonValues: 10_000,
};

/** A form or query that no page of the shop would send. */
export class PastFormLimits extends Error {}

export const tooManyFields = () =>
  new PastFormLimits(`A form or query can have at most ${FORM_LIMITS.fields} fields.`);

/**
 * Makes a function to call with each field's name, before the form is parsed. The parser builds a
 * list as long as the number in a name, so "a[10000000]" would be ten million rows.
 */
export function fieldChecker(): (name: string) => void {
  const { fields, nameLength, nameParts, rowsInAList, rowsInAll } = FORM_LIMITS;
  const lists = new Map<string, number>();
  let [fieldCount, rowCount] = [0, 0];

  return (name) => {
    fieldCount += 1;
    if (fieldCount > fields) throw tooManyFields();
    if (name.length > nameLength || name.split(/[.[]/).length > nameParts) {
      throw new PastFormLimits(
        `A field's name can have at most ${nameLength} characters, in ${nameParts} parts.`,
      );
    }

    // Once "a" is a list, "a.5" and "a[5]" are the same row.
    for (const { 0: position, index } of name.matchAll(/(?<=[.[\]])\d+(?=[.[\]]|$)/g)) {
      const list = name.slice(0, index);
      const known = lists.get(list) ?? 0;
      const rows = Math.max(known, Number(position) + 1);
      lists.set(list, rows);
      rowCount += rows - known;
      if (rows > rowsInAList || rowCount > rowsInAll) {
        throw new PastFormLimits(
          `A list can have at most ${rowsInAList} rows, and a form ${rowsInAll} in all.`,
        );
      }
    }
  };
}

/** Reads "a=1&b=2", as a query and a plain form are written. */
export function readFields(text: string): URLSearchParams {
  // Counted first, since decoding a hundred thousand fields would itself take too long.
  if (text.split("&", FORM_LIMITS.fields + 1).length > FORM_LIMITS.fields) throw tooManyFields();
  const fields = new URLSearchParams();
  const check = fieldChecker();
  for (const [name, value] of new URLSearchParams(text)) {
    check(name);
    fields.append(name, fieldText(name, value));
  }
  return fields;
}
