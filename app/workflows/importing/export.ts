import { willShare, pricesOf } from "~/domain/catalogue/editing/editable";
import { productsMatching, type InventoryFilters } from "~/domain/catalogue/inventory";
import { productsToExport } from "~/domain/importing/export";
import { SIZE, SKIN_COLOUR } from "~/lib/catalogue/products";
import { mainSale, UNDATED } from "~/lib/catalogue/sale-prices";
import { DAY } from "~/lib/clock";
import { formatDay } from "~/lib/dates";
import { FIELDS, type ImportField } from "~/lib/importing/fields";
import { slicesOf } from "~/lib/lists";
import { pictureFile } from "~/lib/media";
import { KOBO_PER_NAIRA, type Kobo } from "~/lib/money";
import { csvPieces, toCsv, type Cell } from "../csv";
import { shop } from "../shop";
import { writeCode, writeGuarded, writeList, writeProse } from "./cells/text";
import { OPTION_COLUMNS } from "./products/options";

type Product = ReturnType<typeof productsToExport>[number];
type Variant = Product["variants"][number];
type Values = Partial<Record<ImportField, Cell>>;

const COLUMNS: ImportField[] = [
  "handle",
  "name",
  "size",
  "skinColour",
  "sku",
  "price",
  "salePrice",
  "cost",
  "stock",
  "sharedStock",
  "saleStarts",
  "saleEnds",
  "status",
  "category",
  "brand",
  "collections",
  "gender",
  "description",
  "ingredients",
  "directions",
  "nafdacNumber",
  "images",
  "productSku",
  ...OPTION_COLUMNS.flat(),
  "metaTitle",
  "metaDescription",
  "metaKeywords",
  "barcode",
  "lowStock",
];

const naira = (amount: Kobo | null) => (amount === null ? null : amount / KOBO_PER_NAIRA);

/** Text is guarded here, save for codes, which guard themselves. */
function cellsOf(values: Values, columns: ImportField[]): Cell[] {
  return columns.map((field) => {
    const value = values[field] ?? null;
    if (typeof value !== "string") return value;
    return ["sku", "productSku", "barcode"].includes(field)
      ? writeCode(value)
      : writeGuarded(field === "images" ? value : writeProse(value));
  });
}

const headingsOf = (columns: ImportField[]) => columns.map((field) => FIELDS[field]);

/** What only a product's first row says. */
function productValues(product: Product, origin: string): Values {
  const { category, brand, gender, nafdacNumber, metaTitle, metaDescription, metaKeywords } =
    product;
  const { pictures, variants, options } = product;
  const { saleStartsAt, saleEndsAt } = mainSale(product.sales) ?? UNDATED;
  const urls = pictures.map(
    ({ key }) => new URL(`${shop().config.mediaUrl}/${pictureFile(key, 1200)}`, origin),
  );
  const sharedStock = variants.some(willShare) ? product.sharedCount : null;
  return {
    category,
    brand,
    gender,
    nafdacNumber,
    metaTitle,
    metaDescription,
    metaKeywords,
    lowStock: product.lowStock,
    ...(options.length > 0 && { productSku: product.sku, sharedStock }),
    status: product.draft ? "Draft" : "Active",
    saleStarts: saleStartsAt === null ? null : formatDay(saleStartsAt),
    saleEnds: saleEndsAt === null ? null : formatDay(saleEndsAt - DAY),
    collections: writeList(product.collections),
    description: product.description,
    ingredients: product.ingredients,
    directions: product.directions,
    images: urls.join(", "),
  };
}

function choiceValues({ choice }: Variant): Values {
  const { [SIZE]: size = "", [SKIN_COLOUR]: skinColour = "", ...others } = choice;
  const values: Values = { size: writeList([size]), skinColour: writeList([skinColour]) };
  OPTION_COLUMNS.forEach(([name, value], index) => {
    [values[name], values[value]] = Object.entries(others)[index] ?? [];
  });
  return values;
}

function variantValues(product: Product, variant: Variant): Values {
  const { price, salePrice } = pricesOf(product, variant, mainSale(product.sales));
  const isOnly = product.options.length === 0;
  const sku = variant.sku ?? product.sku;
  const ownSku = sku === product.sku ? null : sku;
  return {
    handle: product.slug,
    name: product.name,
    ...choiceValues(variant),
    sku: isOnly ? sku : ownSku,
    price: naira(price),
    salePrice: salePrice !== null && salePrice < price ? naira(salePrice) : null,
    cost: naira(variant.cost),
    barcode: variant.barcode,
    stock: variant.count ?? (isOnly ? product.sharedCount : null),
  };
}

function* variantRows(origin: string, filters: InventoryFilters): Generator<Values> {
  const oldestFirst = productsMatching(filters).reverse();
  for (const page of slicesOf(oldestFirst, 100)) {
    for (const product of productsToExport(page.map(({ id }) => id))) {
      for (const [index, variant] of product.variants.entries()) {
        const first = index === 0 && productValues(product, origin);
        yield { ...variantValues(product, variant), ...first };
      }
    }
  }
}

/** The catalogue as CSV, a row for each variant. Images are addressed from `origin`. */
export function exportCatalogue(
  origin = shop().address,
  filters: InventoryFilters = {},
): AsyncIterable<string> {
  return csvPieces(headingsOf(COLUMNS), variantRows(origin, filters), (row) =>
    cellsOf(row, COLUMNS),
  );
}

const TEMPLATE: Values[] = [
  {
    name: "Sample shea butter",
    size: "250 ml",
    sku: "SHEA-250",
    price: 4500,
    salePrice: 4000,
    cost: 2500,
    stock: 20,
    status: "Draft",
    category: "Body Cream",
    brand: "Sample brand",
    description: "Rows with the same name are one product. Replace these samples with your own.",
    images: "",
  },
  { name: "Sample shea butter", size: "500 ml", sku: "SHEA-500", price: 8000, stock: 12 },
  {
    name: "Sample lip balm",
    sku: "LIP-1",
    price: 1500,
    stock: 40,
    status: "Draft",
    category: "Lip",
  },
];

export function importTemplate(): string {
  const columns = COLUMNS.filter(
    (field) => field === "skinColour" || TEMPLATE.some((row) => field in row),
  );
  return toCsv(
    headingsOf(columns),
    TEMPLATE.map((row) => cellsOf(row, columns)),
  );
}
