import { kindOf, type ImportField, type Mapping } from "~/lib/importing/fields";
import { guessFields, guessPeopleFields, headingKey } from "./headings";
import type { Row } from "./table";

export type Format =
  | "Shopify"
  | "Shopify inventory"
  | "WooCommerce"
  | "Wix"
  | "Square"
  | "Product feed"
  | "Spreadsheet";

const OWN_HEADINGS: Partial<Record<Format, Record<string, ImportField>>> = {
  // "On hand" includes units that are promised to orders.
  "Shopify inventory": { available: "stock", availablenoteditable: "stock" },
  "Product feed": { id: "sku" },
};

function formatOf(headings: string[], mapping: Mapping, rows: Row[]): Format {
  const keys = new Set(headings.map(headingKey));
  const has = (...wanted: string[]) => wanted.some((key) => keys.has(key));

  if (has("urlhandle", "variantprice") && mapping.includes("handle")) return "Shopify";
  if (has("handle") && has("title") && has("option1name", "body")) {
    return has("location") && !mapping.includes("price") ? "Shopify inventory" : "Shopify";
  }
  if (has("handleid") && has("fieldtype")) return "Wix";
  if (has("token") && has("variationname")) return "Square";
  if (has("availability") && has("imagelink")) return "Product feed";

  // Its types stay in English when its headings are translated.
  const type = mapping.indexOf("type");
  const isWoo = rows.some(({ cells }) =>
    /^(simple|variable|variation)(,|$)/i.test(cells[type] ?? ""),
  );
  return isWoo ? "WooCommerce" : "Spreadsheet";
}

function peopleFormatOf(headings: string[]): Format {
  const keys = headings.map(headingKey);
  const has = (...wanted: string[]) => wanted.some((key) => keys.includes(key));
  if (has("lineitemname", "totalspent")) return "Shopify";
  return has("useremail", "billingemail") ? "WooCommerce" : "Spreadsheet";
}

/** Whose file this is and, unless the owner has said, what its columns hold. */
export function recognise(headings: string[], rows: Row[], chosen?: Mapping | null) {
  const people = chosen ?? guessPeopleFields(headings);
  if (people && kindOf(people) !== "products") {
    return { format: peopleFormatOf(headings), mapping: people };
  }
  const format = formatOf(headings, chosen ?? guessFields(headings), rows);
  return { format, mapping: chosen ?? guessFields(headings, OWN_HEADINGS[format]) };
}
