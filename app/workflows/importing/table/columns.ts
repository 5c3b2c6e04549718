import { looseKey } from "~/lib/catalogue/likeness";
import { kindOf, lackingForPeople, namesProducts } from "~/lib/importing/fields";
import { FIGURE_HEADINGS } from "~/lib/importing/people-fields";
import { headingKey } from "./headings";
import type { Sheet } from "./sheet";

/** WooCommerce's export of customers has their passwords' hashes, which are never shown or read. */
const SECRET = /^(userpass|password|useractivationkey|sessiontokens)/;

/** The columns that have anything in them, each with its first value. */
export function columnsOf({ headings, rows, mapping }: Sheet) {
  return headings.cells.flatMap((heading, index) => {
    if (SECRET.test(headingKey(heading))) return [];
    const example = rows.find(({ cells }) => cells[index])?.cells[index]?.slice(0, 60);
    const field = mapping[index] ?? null;
    return example ? { index, heading: heading || `Column ${index + 1}`, example, field } : [];
  });
}

type Column = ReturnType<typeof columnsOf>[number];

const VISIBILITY =
  /visib|hid(e|den)|publish|active|status|archiv|draft|enabled|show|online|listed|live|forsale|discontinued/;
const REDUCTION = /discount|sale|promo|offer|special|deal|markdown|surcharge/;
const OPTION =
  /option|varia|attribute|scent|fragrance|flavou?r|shade|style|length|weight|pack|material|strength/;
const SWITCH =
  /^(0|1|y|n|yes|no|true|false|on|off|(in)?active|(un)?published|(in)?visible|hidden|hide|show|draft|live|archived|private|discontinued)$/i;

/** Of other shops' many columns, those that could change what a shopper sees or pays. */
const WEIGHTY =
  /price|discount|visib|hidden|quantity|^(product)?option(name|value|description)|^(option|attribute)\d+(name|value)|^customtextfield/;
const HARMLESS = /^(tax|stockalert|attribute\d+visible|unitprice.*(measure|unit))/;

const lacksEssentials = ({ mapping, format }: Sheet) =>
  format !== "Shopify inventory" && !(mapping.includes("name") && mapping.includes("price"));

const leftOut = (sheet: Sheet) => columnsOf(sheet).filter(({ field }) => !field);

/** The headings of what is left out and deserves a remark. */
export function unusedColumns(sheet: Sheet): string[] {
  if (kindOf(sheet.mapping) !== "products") {
    const own = sheet.format === "Spreadsheet" ? leftOut(sheet) : [];
    return own.map(({ heading }) => heading).filter((one) => !FIGURE_HEADINGS.includes(one));
  }
  const isExport = sheet.format !== "Spreadsheet" && !lacksEssentials(sheet);
  const isWeighty = (key: string) => WEIGHTY.test(key) && !HARMLESS.test(key);
  return leftOut(sheet)
    .map(({ heading }) => heading)
    .filter((heading) => !isExport || isWeighty(headingKey(heading)));
}

/** Whether a column that was not recognised may well be the name or the price. */
export function needsMapping(sheet: Sheet): boolean {
  if (kindOf(sheet.mapping) !== "products") return lackingForPeople(sheet.mapping) !== undefined;
  return (
    !namesProducts(sheet.mapping) || (lacksEssentials(sheet) && unusedColumns(sheet).length > 0)
  );
}

/** Whether rows that only this column tells apart would become products of one name. */
function tellsNamesakesApart({ index }: Column, { rows, mapping }: Sheet): boolean {
  if (
    mapping.some((field) => /^(size|skinColour|colour|variantName|option1Value)$/.test(field ?? ""))
  )
    return false;

  const [nameAt, seen] = [mapping.indexOf("name"), new Map<string, string>()];
  return rows.some(({ cells }) => {
    const [name, value] = [looseKey(cells[nameAt] ?? ""), cells[index] ?? ""];
    if (!seen.has(name)) seen.set(name, value);
    return name !== "" && seen.get(name) !== value;
  });
}

function bearingOf(column: Column, sheet: Sheet): string | undefined {
  const key = headingKey(column.heading);
  const values = sheet.rows.flatMap(({ cells }) => cells[column.index] || []);
  if (HARMLESS.test(key)) return undefined;
  if (VISIBILITY.test(key) && values.every((value) => SWITCH.test(value)))
    return "which products are shown";
  if (
    REDUCTION.test(key.replace(/wholesale|resale|sales/, "")) &&
    values.some((value) => /[1-9]/.test(value))
  )
    return "what products cost";
  return OPTION.test(key) && tellsNamesakesApart(column, sheet)
    ? "which variant a row is"
    : undefined;
}

/** A column of the owner's own sheet that it would be a guess to leave out, and what it seems to say. */
export function doubtfulColumn(sheet: Sheet) {
  if (sheet.format !== "Spreadsheet" || kindOf(sheet.mapping) !== "products") return undefined;
  return leftOut(sheet)
    .map((column) => ({ heading: column.heading, bearing: bearingOf(column, sheet) }))
    .find(({ bearing }) => bearing);
}
