import { FIELDS, type ImportField } from "~/lib/importing/fields";
import { fold } from "~/lib/text";
import type { Row } from "./table";

/** The headings are looked for among this many rows. */
export const HEADING_ROWS = 30;

/** Other headings for each field. Where a file has two for one field, the earlier here wins. */
const SYNONYMS: Partial<Record<ImportField, string>> = {
  handle: "url handle, slug",
  name: "product name, title, product title, item name, product, item, products, items",
  size: "sizes, volume, pack size",
  skinColour: "skin color, skin colours, skin colors, skin tone",
  colour: "color, colours, colors, shade",
  sku: "variant sku, sku code, item code, code",
  price:
    "variant price, regular price, selling price, retail price, unit price, sales price, prices, amount",
  salePrice: "discount price, discounted price, promo price, offer price",
  compareAt: "variant compare at price, original price, old price, was price",
  cost: "cost per item, cost price, unit cost, buying price, purchase price",
  stock:
    "variant inventory qty, inventory quantity, quantity, qty, stock quantity, stock qty, count in stock, " +
    "quantity in stock, qty in stock, stock count, stock level, inventory, on hand, count",
  saleStarts: "date sale price starts, sale start",
  saleEnds: "date sale price ends, sale end",
  published: "published on online store, active",
  category: "categories, product category",
  type: "product type",
  brand: "brands, vendor, manufacturer",
  collections: "collection",
  gender: "google shopping gender",
  description: "body, product description, details, desc",
  directions: "how to use",
  nafdacNumber: "nafdac, nafdac no, nafdac reg no",
  images: "image src, product image url, image, image url, image urls, photo, picture",
  variantImage: "variant image url",
  productSku: "parent sku",
  option1Name: "attribute 1 name",
  option1Value: "attribute 1 value",
  option2Name: "attribute 2 name",
  option2Value: "attribute 2 value",
  option3Name: "attribute 3 name",
  option3Value: "attribute 3 value",
  metaTitle: "seo title",
  metaDescription: "seo description",
  metaKeywords: "keywords, tags",
};

/** Case, spacing and notes such as "(₦)" or "(optional)" do not matter. "Price ($)" stays unknown. */
export function headingKey(heading: string): string {
  return fold(heading.normalize("NFKC"))
    .replace(/[([] *(₦|#|\?|n|ngn|naira|html|s|optional|required|pcs|units) *[)\]]/g, "")
    .replace(/[\s_](in )?(ngn|naira)$/, "")
    .replace(/[^\p{L}\p{N}$£€%]/gu, "");
}

const KNOWN = new Map(
  (Object.keys(FIELDS) as ImportField[]).flatMap((field) =>
    [FIELDS[field], ...(SYNONYMS[field]?.split(", ") ?? [])].map(
      (heading, rank) => [headingKey(heading), { field, rank }] as const,
    ),
  ),
);

/** The field for each heading. No field is given to two columns. */
export function guessFields(headings: string[]): (ImportField | null)[] {
  const guesses = headings.map((heading) => KNOWN.get(headingKey(heading.slice(0, 100))));
  return guesses.map((guess, index) => {
    if (!guess) return null;
    const isBeaten = guesses.some(
      (other, at) => other?.field === guess.field && (other.rank - guess.rank || at - index) < 0,
    );
    return isBeaten ? null : guess.field;
  });
}

const filled = ({ cells }: Row) => cells.filter(Boolean).length;

/** The row with the most known headings or, when none has two, the first that is not a title. */
export function findHeadings(rows: Row[]): { row: Row | undefined; known: number } {
  const candidates = rows
    .slice(0, HEADING_ROWS)
    .map((row) => ({ row, known: guessFields(row.cells).filter(Boolean).length }));
  const most = Math.max(0, ...candidates.map(({ known }) => known));
  const widest = Math.max(0, ...candidates.map(({ row }) => filled(row)));

  const found = candidates.find(({ row, known }) =>
    most >= 2 ? known === most : filled(row) > widest / 2,
  );
  return found ?? { row: undefined, known: 0 };
}
