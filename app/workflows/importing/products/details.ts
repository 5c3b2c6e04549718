import { DAY } from "~/lib/clock";
import {
  given,
  LONGEST,
  looseKey,
  type Details,
  type IncomingImage,
} from "~/lib/importing/incoming";
import { LONGEST_VALUE, MOST_VALUES } from "~/lib/schemas/product-fields";
import type { Cells } from "../cells/cells";
import { readList, readProse } from "../cells/text";

type TextField = keyof typeof LONGEST;

const TEXTS = Object.keys(LONGEST) as TextField[];
const PROSE: TextField[] = ["description", "ingredients", "directions"];

function proseOf(cells: Cells, field: TextField | "summary"): string | undefined {
  const cell = cells.prose(field);
  if (!cell) return undefined;
  // WooCommerce writes a line break as a backslash and an n.
  const isWoo = cells.layout.format === "WooCommerce";
  return readProse(isWoo ? cell.replace(/\n?\\n/g, "\n") : cell) || undefined;
}

function textOf(cells: Cells, field: TextField): string | undefined {
  const own = PROSE.includes(field) ? proseOf(cells, field) : cells.prose(field);
  const summary = field === "description" ? proseOf(cells, "summary") : undefined;
  const text = summary && !own?.includes(summary) ? `${summary}\n\n${own ?? ""}`.trim() : own;

  if (text && text.length > LONGEST[field])
    cells.warn(field, `was cut to ${LONGEST[field]} characters`);
  return text?.slice(0, LONGEST[field]);
}

function collectionsOf(cells: Cells): string[] | undefined {
  const names = readList(cells.text("collections") ?? "");
  if (names.length > MOST_VALUES || names.some((name) => name.length > LONGEST_VALUE)) {
    return cells.refuse(
      "collections",
      `can have ${MOST_VALUES} names of ${LONGEST_VALUE} characters`,
    );
  }
  return names.length > 0
    ? [...new Map(names.map((name) => [looseKey(name), name])).values()]
    : undefined;
}

/** What a row says of its product as a whole. */
export function detailsOf(cells: Cells): Details {
  const shown = [cells.flag("status"), cells.flag("published")];
  const lastDay = cells.day("saleEnds");
  const details: Details = {
    collections: collectionsOf(cells),
    draft: shown.every((flag) => flag === undefined) ? undefined : shown.includes(false),
    saleStartsAt: cells.day("saleStarts"),
    saleEndsAt: lastDay === undefined ? undefined : lastDay + DAY,
  };
  for (const field of TEXTS) details[field] = textOf(cells, field);
  return given(details);
}

/** "Face Care > Serums" gives Serums, then Face Care. */
export function categoriesOf(cells: Cells): string[] {
  const isWoo = cells.layout.format === "WooCommerce";
  const named = cells.text("category") ?? "";
  const paths = isWoo ? readList(named) : [named, cells.text("type") ?? ""];
  return paths
    .flatMap((path) => path.split(/\s*>\s*/).reverse())
    .filter((name) => name && !/^uncategori[sz]ed$/i.test(name));
}

export function imagesOf(cells: Cells): IncomingImage[] {
  const alt = cells.text("imageAlt")?.slice(0, 200);
  const urls = `${cells.raw("images")} ${cells.raw("variantImage")}`.split(/[\s,;|]+(?=https?:)/i);
  return urls
    .map((url) => ({ line: cells.row.line, url: url.trim(), alt }))
    .filter(({ url }) => url);
}
