import {
  canRepeat,
  FIELDS,
  FIELDS_OF,
  reachesPeople,
  type ImportKind,
  type ImportField,
  type Mapping,
} from "~/lib/importing/fields";
import { fold } from "~/lib/text";
import { PEOPLE_SYNONYMS } from "./people-headings";
import type { Row } from "./table";

type OwnHeadings = Record<string, ImportField>;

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
  salePrice:
    "discount price, discounted price, promo price, offer price, online sale price, special price",
  compareAt: "variant compare at price, original price, old price, was price",
  cost: "cost per item, cost of goods, default unit cost, cost price, unit cost, buying price, purchase price",
  stock:
    "variant inventory qty, inventory quantity, quantity, qty, stock quantity, stock qty, count in stock, " +
    "quantity in stock, qty in stock, stock count, stock level, inventory, on hand, count, " +
    "quantity to sell on facebook, on hand current",
  newStock: "on hand new",
  inStock: "stock status, availability, available",
  saleStarts: "date sale price starts, sale start",
  saleEnds: "date sale price ends, sale end",
  published: "published on online store, active, is published, is active, sellable",
  visible: "is visible, visibility, visibility in catalog, square online item visibility",
  hidden: "is hidden, archived, is archived, draft, is draft",
  discount:
    "discount value, discount %, % off, discount percent, discount percentage, discount amount",
  salePeriod: "sale price effective date",
  variantName: "variation name, variant title, variant, variation",
  rowType: "field type",
  group: "item group id",
  id: "product id, handle id",
  tracker: "variant inventory tracker",
  barcode: "variant barcode, gtin, ean, upc, gtin upc ean or isbn",
  lowStock: "low stock amount, reorder level",
  category: "categories, product category",
  type: "product type",
  brand: "brands, vendor, manufacturer",
  collections: "collection",
  gender: "google shopping gender",
  description: "body, product description, details, desc",
  directions: "how to use",
  nafdacNumber: "nafdac, nafdac no, nafdac reg no",
  images: "image src, product image url, image, image url, image urls, photo, picture, image link",
  variantImage: "variant image url, additional image link",
  productSku: "parent sku",
  ...Object.fromEntries(
    [1, 2, 3].flatMap((n) => [
      [
        `option${n}Name`,
        `attribute ${n} name, variant option ${n} name, option name ${n}, product option name ${n}`,
      ],
      [
        `option${n}Value`,
        `attribute ${n} value, variant option ${n} value, option value ${n}, product option description ${n}`,
      ],
    ]),
  ),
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

function knownFor(kind: ImportKind) {
  const synonyms: typeof SYNONYMS = kind === "products" ? SYNONYMS : PEOPLE_SYNONYMS;
  return new Map(
    (Object.keys(FIELDS_OF[kind]) as ImportField[]).flatMap((field) =>
      [FIELDS[field], ...(synonyms[field]?.split(/,\s+/) ?? [])].map(
        (heading, rank) => [headingKey(heading), { field, rank }] as const,
      ),
    ),
  );
}

const KNOWN = {
  products: knownFor("products"),
  customers: knownFor("customers"),
  "past-orders": knownFor("past-orders"),
};

/** Square ends these headings with the name of a location. */
const AT_A_LOCATION: [RegExp, ImportField][] = [
  [/^currentquantity/, "locationStock"],
  [/^newquantity/, "newStock"],
];

function guessField(heading: string, own: OwnHeadings, kind: ImportKind) {
  const key = headingKey(heading.slice(0, 100));
  const field = Object.hasOwn(own, key)
    ? own[key]
    : AT_A_LOCATION.find(([start]) => kind === "products" && start.test(key))?.[1];
  return field ? { field, rank: -1 } : KNOWN[kind].get(key);
}

/** The field for each heading. `own` has the headings that mean something else in this format. */
export function guessFields(
  headings: string[],
  own: OwnHeadings = {},
  kind: ImportKind = "products",
): Mapping {
  const guesses = headings.map((heading) => guessField(heading, own, kind));
  return guesses.map((guess, index) => {
    if (!guess) return null;
    const isBeaten = guesses.some(
      (other, at) => other?.field === guess.field && (other.rank - guess.rank || at - index) < 0,
    );
    return isBeaten && !canRepeat(guess.field) ? null : guess.field;
  });
}

/** In Shopify's orders the Name is the order's, such as #1001. */
const SHOPIFY_ORDERS: OwnHeadings = { name: "orderNumber" };

/** The fields of a file of customers or of past orders, unless it seems to be neither. */
export function guessPeopleFields(headings: string[]): Mapping | undefined {
  const keys = headings.map((heading) => headingKey(heading.slice(0, 100)));
  const own = keys.includes("lineitemname") ? SHOPIFY_ORDERS : {};
  const orders = guessFields(headings, own, "past-orders");
  if (orders.includes("orderNumber") && orders.includes("orderDate")) return orders;

  const customers = guessFields(headings, {}, "customers");
  const hasGoods = guessFields(headings).some(
    (field, at) => /^(price|sku|stock)$/.test(field ?? "") && keys[at] !== "amount",
  );
  return reachesPeople(customers) && !hasGoods ? customers : undefined;
}

const countKnown = ({ cells }: Row) =>
  (guessPeopleFields(cells) ?? guessFields(cells)).filter(Boolean).length;

const filled = ({ cells }: Row) => cells.filter(Boolean).length;

/** The row with the most known headings or, when none has two, the first that is not a title. */
export function findHeadings(rows: Row[]): { row: Row | undefined; known: number } {
  const candidates = rows.slice(0, HEADING_ROWS).map((row) => ({ row, known: countKnown(row) }));
  const most = Math.max(0, ...candidates.map(({ known }) => known));
  const widest = Math.max(0, ...candidates.map(({ row }) => filled(row)));

  const found = candidates.find(({ row, known }) =>
    most >= 2 ? known === most : filled(row) > widest / 2,
  );
  return found ?? { row: undefined, known: 0 };
}
