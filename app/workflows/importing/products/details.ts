import { looseKey } from "~/lib/catalogue/likeness";
import type { SaleDates } from "~/lib/catalogue/sale-prices";
import { DAY } from "~/lib/clock";
import { given } from "~/lib/given";
import type { Details, IncomingImage } from "~/lib/importing/incoming";
import { LONGEST_TEXT, LONGEST_VALUE, MOST_VALUES } from "~/lib/schemas/product-fields";
import type { Cells } from "../cells/cells";
import { readPeriod } from "../cells/days";
import { SECTION_TITLES, splitSection } from "./description";
import { listOf } from "./options";

type TextField = keyof typeof LONGEST_TEXT;

const TEXTS = Object.keys(LONGEST_TEXT) as TextField[];

const SECTIONS = ["ingredients", "directions"] as const;

/** A file with no column for ingredients or directions may have them inside its descriptions. */
function markdownOf(cells: Cells): Partial<Record<TextField, string>> {
  const own = cells.markdown("description");
  const summary = cells.markdown("summary");
  const texts = {
    description: summary && !own?.includes(summary) ? `${summary}\n\n${own ?? ""}`.trim() : own,
    ingredients: cells.markdown("ingredients"),
    directions: cells.markdown("directions"),
  };
  for (const field of SECTIONS.filter((field) => !cells.layout.columns.has(field))) {
    const parts = splitSection(texts.description ?? "", SECTION_TITLES[field]);
    if (!parts || parts.section.length > LONGEST_TEXT[field]) continue;
    texts[field] = parts.section || undefined;
    texts.description = parts.rest || undefined;
  }
  return texts;
}

function cutToFit(cells: Cells, field: TextField, text: string | undefined): string | undefined {
  if (text && text.length > LONGEST_TEXT[field])
    cells.warn(field, `was cut to ${LONGEST_TEXT[field]} characters`);
  return text?.slice(0, LONGEST_TEXT[field]);
}

function collectionsOf(cells: Cells): string[] | undefined {
  const names = listOf(cells, "collections");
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

function isDraft(cells: Cells): boolean | undefined {
  const hidden = cells.flag("hidden");
  const shown = [
    cells.flag("status"),
    cells.flag("published"),
    cells.flag("visible"),
    hidden === undefined ? undefined : !hidden,
  ];
  if (cells.flag("giftCard")) {
    cells.warn(
      "giftCard",
      "makes this a draft: the shop would sell it as goods, and give no credit",
    );
    return true;
  }
  return shown.every((flag) => flag === undefined) ? undefined : shown.includes(false);
}

export function saleDatesOf(cells: Cells): Partial<SaleDates> {
  if (cells.raw("salePeriod")) {
    const [saleStartsAt, saleEndsAt] =
      readPeriod(cells.raw("salePeriod")) ??
      cells.refuse("salePeriod", "is not two clear dates. Write it as 2027-01-01/2027-01-31.") ??
      [];
    return { saleStartsAt, saleEndsAt };
  }
  const lastDay = cells.day("saleEnds");
  return {
    saleStartsAt: cells.day("saleStarts"),
    saleEndsAt: lastDay === undefined ? undefined : lastDay + DAY,
  };
}

/** What a row says of its product as a whole. */
export function detailsOf(cells: Cells): Details {
  const details: Details = {
    collections: collectionsOf(cells),
    draft: isDraft(cells),
    lowStock: cells.count("lowStock"),
    ...saleDatesOf(cells),
  };
  const markdown = markdownOf(cells);
  for (const field of TEXTS) {
    details[field] = cutToFit(
      cells,
      field,
      field in markdown ? markdown[field] : cells.prose(field),
    );
  }
  return given(details);
}

function categoryPaths(cells: Cells): string[] {
  switch (cells.layout.format) {
    case "WooCommerce":
      return listOf(cells, "category");
    case "Wix":
      return listOf(cells, "collections");
    case "Square":
      return listOf(cells, "category").map((path) => path.replace(/\s*\([A-Z\d]{24}\)/g, ""));
    default:
      return [cells.text("category") ?? "", cells.text("type") ?? ""];
  }
}

/** "Face Care > Serums" gives Serums, then Face Care. */
export function categoriesOf(cells: Cells): string[] {
  return categoryPaths(cells)
    .flatMap((path) =>
      path
        .normalize("NFKC")
        .split(/\s*>\s*/)
        .reverse(),
    )
    .filter((name) => name && !/^uncategori[sz]ed$/i.test(name));
}

/** Wix names its pictures without their host. */
const wixAddress = (name: string) =>
  /^https?:/i.test(name) ? name : `https://static.wixstatic.com/media/${name}`;

export function imagesOf(cells: Cells): IncomingImage[] {
  const alt = cells.text("imageAlt")?.slice(0, 200);
  const urls =
    cells.layout.format === "Wix"
      ? listOf(cells, "images").map(wixAddress)
      : `${cells.raw("images")} ${cells.raw("variantImage")}`.split(/[\s,;|]+(?=https?:)/i);
  return urls
    .map((url) => ({ line: cells.row.line, url: url.trim(), alt }))
    .filter(({ url }) => url);
}
