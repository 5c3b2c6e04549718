import { transaction } from "~/db/connection";
import type { ActorId } from "~/lib/audit";
import { MOST_PICTURES } from "~/lib/catalogue/products";
import { groupBy, type IncomingProduct } from "~/lib/importing/incoming";
import type { ImportReport, ProductOutcome } from "~/lib/importing/report";
import { Refusal } from "~/lib/refusal";
import { indexProducts } from "../catalogue/listing/index-product";
import { catchUpWithSales } from "../catalogue/sale-prices";
import { queueImages, wakeImageJob } from "./images";
import type { Match } from "./match";
import { planProduct, type Plan } from "./plan";
import { updateImport, type ImportRecord } from "./records";
import { saveProduct } from "./save";

const PRODUCTS_LISTED = 50;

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

function planOf({ product, match }: Entry): Plan | undefined {
  if (product.errors.length > 0) return undefined;
  try {
    return planProduct(product, match);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    product.errors.push({ line: product.line, message: error.message });
    return undefined;
  }
}

/** Each address once. The shop's own export names pictures that the product already has. */
function newImages(product: IncomingProduct, plan: Plan) {
  const pictures = plan.stored?.product.pictures ?? [];
  return [...groupBy(product.images, ({ url }) => url).values()]
    .flatMap((same) => same.slice(0, 1))
    .filter(({ url }) => !pictures.some(({ key }) => url.includes(key)));
}

function outcomeOf({ line, name, handle, variants }: IncomingProduct, plan?: Plan): ProductOutcome {
  if (!plan) return { line, name: name ?? handle ?? variants[0]?.sku ?? "No name", action: "skip" };
  return {
    line,
    name: plan.fields.name,
    action: plan.stored ? "update" : "create",
    draft: plan.fields.draft,
    variants: plan.variants.length,
    price: plan.prices.lowest,
    oldPrice: plan.prices.lowestBefore,
  };
}

function tally(report: ImportReport, product: IncomingProduct, plan?: Plan): void {
  if (report.products.length < PRODUCTS_LISTED) report.products.push(outcomeOf(product, plan));
  for (const error of product.errors) report.errors.push(error);
  if (!plan) return void (report.skipped += 1);

  const images = newImages(product, plan).length;
  if (images > MOST_PICTURES) {
    product.warnings.push({
      line: product.line,
      message: `Only the first ${MOST_PICTURES} images are used`,
    });
  }
  report[plan.stored ? "updated" : "created"] += 1;
  report.variants += product.variantRows;
  report.images += Math.min(images, MOST_PICTURES);
  report.warnings.push(...product.warnings);
}

/** Adds to the report what importing these would do. */
export function previewChunk(entries: Entry[], report: ImportReport): void {
  catchUpWithSales();
  for (const entry of entries) tally(report, entry.product, planOf(entry));
}

/** Imports these in one transaction, which also notes that `done` products are now behind it. */
export function importChunk(entries: Entry[], done: number, report: ImportReport, run: Run): void {
  const { id, openingStock, ledgerMark, withImages } = run.record;
  const saving = { openingStock, ledgerMark, actorId: run.actorId };

  transaction(() => {
    catchUpWithSales();
    const saved = entries.flatMap((entry) => {
      const plan = planOf(entry);
      tally(report, entry.product, plan);
      if (!plan) return [];

      const productId = saveProduct(plan, run.categoryIds.get(entry.category), saving);
      if (withImages)
        queueImages(id, productId, newImages(entry.product, plan).slice(0, MOST_PICTURES));
      return productId;
    });
    if (withImages) wakeImageJob();
    updateImport(id, { done });
    indexProducts(saved);
  });
}
