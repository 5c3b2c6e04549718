import type { ActorId } from "~/lib/audit";
import { MOST_PICTURES } from "~/lib/catalogue/products";
import type { IncomingProduct } from "~/lib/importing/incoming";
import { OUTCOMES_LISTED, type ImportReport, type ProductOutcome } from "~/lib/importing/report";
import { groupBy } from "~/lib/lists";
import type { Kobo } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { listCategories } from "../catalogue/categories";
import { describeChanges, describeCountChanges } from "../catalogue/editing/differences";
import type { EditableProduct } from "../catalogue/editing/editable";
import { saveProducts, type ProductEdit } from "../catalogue/editing/save";
import { queueImages, wakeImageJob } from "./images";
import type { Match } from "./match";
import { planProduct, type ImportTerms } from "./plan";
import type { ImportRecord } from "./records";

export interface Entry {
  product: IncomingProduct;
  match: Match;
  category?: string;
}

export interface Run {
  record: ImportRecord;
  categoryIds: Map<string | undefined, number>;
  actorId: ActorId;
}

function planOf({ product, match }: Entry, terms: ImportTerms): ProductEdit | undefined {
  if (product.errors.length > 0 || match.isDeleted) return undefined;
  try {
    return planProduct(product, match, terms);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    product.errors.push({ line: product.line, message: error.message });
    return undefined;
  }
}

/** Each address once. The shop's own export names pictures that the product already has. */
function newImages(product: IncomingProduct, [, { pictures }]: ProductEdit) {
  return [...groupBy(product.images, ({ url }) => url).values()]
    .flatMap((same) => same.slice(0, 1))
    .filter(({ url }) => !pictures.some(({ key }) => url.includes(key)));
}

function lowestPrice(product: EditableProduct): Kobo {
  const prices = product.variants.map(({ price }) => price ?? product.price);
  return Math.min(...(prices.some(Boolean) ? prices.filter(Boolean) : prices));
}

function outcomeOf(
  { line, name, handle, variants }: IncomingProduct,
  edit?: ProductEdit,
): ProductOutcome {
  if (!edit) return { line, name: name ?? handle ?? variants[0]?.sku ?? "No name", action: "skip" };
  const [before, after] = edit;
  return {
    line,
    name: after.name,
    action: before ? "update" : "create",
    draft: after.draft,
    variants: after.variants.length,
    price: lowestPrice(after),
    oldPrice: before && lowestPrice(before),
  };
}

function noteChanges(
  report: ImportReport,
  { product, category }: Entry,
  [before, after]: ProductEdit,
) {
  if (!before) return;
  const changes = describeChanges(before, after);
  const oldCategory = category && listCategories().find(({ id }) => id === before.categoryId)?.name;
  if (category && category !== oldCategory)
    changes.push(`Category ${oldCategory ?? "none"} → ${category}`);

  const named = { line: product.line, name: before.name };
  const counts = describeCountChanges(before, after);
  if (changes.length > 0) report.changes?.push({ ...named, changes });
  if (counts.length === 0) return;
  report.countChanges?.push({ ...named, changes: counts });
  report.recounted = (report.recounted ?? 0) + 1;
}

/** A new product that would be on show with nothing to sell, only because the file has no count. */
function startsUncounted({ product }: Entry, [before, after]: ProductEdit): boolean {
  const isUncounted =
    product.sharedStock === undefined && product.variants.some(({ stock }) => stock === undefined);
  return !before && !after.draft && isUncounted && !after.newSharedCount;
}

function tally(report: ImportReport, entry: Entry, edit?: ProductEdit): void {
  const { product, match } = entry;
  if (report.products.length < OUTCOMES_LISTED) report.products.push(outcomeOf(product, edit));
  for (const error of product.errors) report.errors.push(error);
  if (match.caution) report.warnings.push({ line: product.line, message: match.caution });
  if (!edit) return void (report.skipped += 1);

  const images = newImages(product, edit).length;
  if (images > MOST_PICTURES) {
    product.warnings.push({
      line: product.line,
      message: `Only the first ${MOST_PICTURES} images are used`,
    });
  }
  report[edit[0] ? "updated" : "created"] += 1;
  report.variants += product.variantRows;
  report.images += Math.min(images, MOST_PICTURES);
  report.hasPrices ||= product.variants.some(
    ({ price, charged }) => (price ?? charged) !== undefined,
  );
  if (startsUncounted(entry, edit)) report.uncounted = (report.uncounted ?? 0) + 1;
  report.warnings.push(...product.warnings);
  noteChanges(report, entry, edit);
}

export function previewProducts(entries: Entry[], report: ImportReport, keepsStock: boolean): void {
  for (const entry of entries) tally(report, entry, planOf(entry, { keepsStock, openingStock: 0 }));
}

/** A price list or a stock sheet has a row for each of one product's variants, each planned alone. */
function inRounds(entries: Entry[]): Entry[][] {
  const rounds: Entry[][] = [];
  const seen = new Map<number, number>();
  for (const entry of entries) {
    const { productId } = entry.match;
    const round = (productId && seen.get(productId)) || 0;
    if (productId) seen.set(productId, round + 1);
    (rounds[round] ??= []).push(entry);
  }
  return rounds;
}

/** The caller holds a transaction. */
export function importProducts(entries: Entry[], report: ImportReport, run: Run): void {
  const { record, categoryIds, actorId } = run;
  const editor = { actorId, ledgerMark: record.ledgerMark, inBulk: true, note: "Import" };

  for (const round of inRounds(entries)) {
    const planned = round.flatMap((entry) => {
      const edit = planOf(entry, record);
      tally(report, entry, edit);
      if (!edit) return [];
      edit[1].categoryId = categoryIds.get(entry.category) ?? edit[1].categoryId;
      return { edit, images: newImages(entry.product, edit).slice(0, MOST_PICTURES) };
    });
    const ids = saveProducts(
      planned.map(({ edit }) => edit),
      editor,
    );
    if (record.withImages)
      ids.forEach((id, at) => queueImages(record.id, id, planned[at]?.images ?? []));
  }
  if (record.withImages) wakeImageJob();
}
