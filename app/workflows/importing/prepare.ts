import { diskList } from "~/db/disk-list";
import { catalogueEdition } from "~/domain/catalogue/listing/memory";
import { planCategories } from "~/domain/importing/categories";
import { previewChunk, type Chunk } from "~/domain/importing/chunk";
import { matchProducts, type Match } from "~/domain/importing/match";
import type { Entry } from "~/domain/importing/products";
import { kindOf } from "~/lib/importing/fields";
import type { IncomingProduct, ProductOutline } from "~/lib/importing/incoming";
import { finishedReport, type ImportReport } from "~/lib/importing/report";
import { slicesOf } from "~/lib/lists";
import { readCustomers } from "./people/customers";
import { readPastOrders } from "./people/past-orders";
import { readProducts } from "./products/read";
import { unusedColumns } from "./table/columns";
import { type Sheet } from "./table/sheet";

// These steps hold a whole file and never pause, so the server leaves them to the reader.

/** A chunk is one transaction, for which shoppers wait. */
const VARIANTS_A_CHUNK = 240;
/** Saving a product's own row and its search words takes as long as saving this many variants. */
const VARIANTS_A_PRODUCT = 3;
/** Indexing this much text for search takes about as long as saving a variant. */
const CHARACTERS_A_VARIANT = 1000;
const PEOPLE_A_CHUNK = 100;

export interface Prepared {
  total: number;
  chunks: Iterable<Chunk> | AsyncIterable<Chunk>;
  report: ImportReport;
}

function blankReport(sheet: Sheet): ImportReport {
  const { format, encoding, cautions, headings } = sheet;
  const unused = unusedColumns(sheet).map((column) => ({
    line: headings.line,
    column,
    message: `The column “${column}” was left out`,
  }));
  return {
    kind: kindOf(sheet.mapping),
    created: 0,
    updated: 0,
    variants: 0,
    skipped: 0,
    images: 0,
    errors: [],
    warnings: [...cautions.map((message) => ({ line: 1, message })), ...unused],
    format,
    encoding,
    newCategories: [],
    products: [],
    changes: [],
    countChanges: [],
    edition: catalogueEdition(),
  };
}

const weightOf = ([{ variants, textLength }]: [ProductOutline, Match]) =>
  VARIANTS_A_PRODUCT + variants.length + textLength / CHARACTERS_A_VARIANT;

function prepareProducts(sheet: Sheet, report: ImportReport) {
  const products = diskList<IncomingProduct>();
  const outlines = readProducts(sheet, products.add, report.warnings);
  const categories = planCategories(outlines.filter(({ errors }) => errors.length === 0));
  report.newCategories = categories.fresh;
  const matches = [...matchProducts(outlines)].sort(([a], [b]) => a.line - b.line);

  function entryOf([outline, match]: [ProductOutline, Match]): Entry {
    const { place, errors, warnings } = outline;
    const product = { ...products.get(place), errors, warnings };
    return { product, match, category: categories.names.get(outline) };
  }

  function* chunks(): Generator<Chunk> {
    try {
      for (const slice of slicesOf(matches, VARIANTS_A_CHUNK, weightOf)) {
        yield { kind: "products", entries: slice.map(entryOf) };
      }
    } finally {
      products.close();
    }
  }
  return { total: matches.length, chunks: chunks(), report };
}

/** Reads only a chunk ahead, so that a large file is not held twice. */
function* chunksOf<Kind, Item>(kind: Kind, items: Iterable<Item>) {
  let entries: Item[] = [];
  for (const item of items) {
    if (entries.push(item) < PEOPLE_A_CHUNK) continue;
    yield { kind, entries };
    entries = [];
  }
  if (entries.length > 0) yield { kind, entries };
}

/** What a file holds, ready to import. It uses up the sheet. */
export function prepare(sheet: Sheet): Prepared & { chunks: Iterable<Chunk> } {
  const report = blankReport(sheet);
  if (report.kind === "customers") {
    return {
      total: sheet.rows.length,
      chunks: chunksOf(report.kind, readCustomers(sheet)),
      report,
    };
  }
  if (report.kind === "past-orders") {
    const { total, orders } = readPastOrders(sheet);
    return { total, chunks: chunksOf(report.kind, orders), report };
  }
  return prepareProducts(sheet, report);
}

/** What importing would do. It takes the same steps, short of writing. */
export function previewSheet(sheet: Sheet, keepsStock = false): ImportReport {
  const { chunks, report } = prepare(sheet);
  for (const chunk of chunks) previewChunk(chunk, report, keepsStock);
  return finishedReport(report);
}
