import type { Problem } from "~/lib/importing/report";
import { Cells, type Layout } from "../cells/cells";
import { readProse } from "../cells/text";
import type { Row } from "../table/table";

const isCapitals = (text: string) => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);

/** The one thing that a row holds, if it is words. A remark in a column that is left out does not count. */
function loneText({ cells }: Row, { columns }: Layout): string | undefined {
  const used = [...columns.values()].flatMap((column) => cells[column] || []);
  const [text, second] = used.length > 0 ? used : cells.filter(Boolean);
  return text && !second && /\p{L}{2}/u.test(text)
    ? readProse(text).replace(/\s+/g, " ")
    : undefined;
}

/** Rows such as "SOAPS" that head the products under them, as opposed to products without a price. */
function sectionRows(rows: Row[], layout: Layout): Set<Row> {
  const read = (row: Row | undefined, field: "name" | "price") =>
    row ? new Cells(layout, row).raw(field) : "";
  const above = rows.filter(
    (row, at) => loneText(row, layout) && read(rows[at + 1], "name") && read(rows[at + 1], "price"),
  );
  if (above.length === 0) return new Set();

  const namesAreCapitals = rows.every((row) => !/\p{Ll}/u.test(read(row, "name")));
  // A list that is in sections begins with one, and has more columns to leave empty than a price.
  const isInSections = above.length > 1 && above[0] === rows[0] && layout.headings.length > 2;
  return new Set(
    above.filter((row) => {
      const text = loneText(row, layout) ?? "";
      return isInSections || text.endsWith(":") || (isCapitals(text) && !namesAreCapitals);
    }),
  );
}

/** Takes the section rows out of an owner's own list, and gives the category of each row's line. */
export function readSections(rows: Row[], layout: Layout, warnings: Problem[]) {
  const categories = new Map<number, string>();
  const isOwnList = layout.format === "Spreadsheet" && !layout.columns.has("handle");
  const sections = isOwnList ? sectionRows(rows, layout) : new Set<Row>();
  if (sections.size === 0) return { rows, categories };

  let category = "";
  for (const row of rows) {
    if (sections.has(row)) {
      category = (loneText(row, layout) ?? "").replace(/\s*:$/, "").slice(0, 200);
      const message = `“${category}” was read as the category of the rows under it. If it is a product, give it a price.`;
      warnings.push({ line: row.line, message });
    } else if (category) categories.set(row.line, category);
  }
  return { rows: rows.filter((row) => !sections.has(row)), categories };
}
