import { setTimeout as sleep } from "node:timers/promises";
import {
  type StoredProduct,
  type EditableVariant,
  readProduct,
  willShare,
} from "~/domain/catalogue/editing/editable";
import { variantsOf } from "~/domain/catalogue/variants";
import { countAt, ledgerMark } from "~/domain/stock/counts";
import { describeChoice } from "~/lib/catalogue/products";
import { mainSale, SHARED_PRICE, UNDATED, describeSaleDates } from "~/lib/catalogue/sale-prices";
import { typedNaira } from "~/lib/money";
import { Refusal } from "~/lib/refusal";
import { variantGridSchema } from "~/lib/schemas/product-form";
import { handleForm, readForm } from "../forms";
import { redirectWithNotice } from "../notices";
import { saveSentVariants } from "../product-input";
import { asFigure, clashAt, compare, marksOf, type Readings } from "../stale-forms";

// The grid of a product's variants: what it opens with, and saving only the cells that were changed.

const LABELS = {
  sku: "SKU",
  barcode: "barcode",
  price: "price",
  discountPrice: "discount price",
  cost: "cost",
  stock: "count",
  pictureKey: "picture",
};

type Cell = keyof typeof LABELS;
const CELLS = Object.keys(LABELS) as Cell[];

/** Each variant's cells, with its count as of the ledger's `mark`. */
function cellsById(product: StoredProduct, mark?: number): Map<number, Record<Cell, string>> {
  const sale = mainSale(product.sales);
  const items = new Map(variantsOf(product.id).map(({ id, stockItemId }) => [id, stockItemId]));
  const cellsOf = (variant: EditableVariant) => ({
    sku: variant.sku ?? "",
    barcode: variant.barcode ?? "",
    price: typedNaira(variant.price),
    discountPrice: typedNaira(sale?.prices[variant.id] ?? null),
    cost: typedNaira(variant.cost),
    stock: variant.count === null ? "" : String(countAt(items.get(variant.id) ?? 0, mark)),
    pictureKey: variant.pictureKey ?? "",
  });
  return new Map(product.variants.map((variant) => [variant.id, cellsOf(variant)]));
}

const FIGURES = ["price", "discountPrice", "cost", "stock"];

const readingsOf = (cells: Readings) =>
  Object.fromEntries(
    Object.entries(cells).map(([name, text]) => [
      name,
      FIGURES.includes(name) ? asFigure(text) : text,
    ]),
  );

const saleDatesOf = ({ sales }: StoredProduct) => describeSaleDates(mainSale(sales) ?? UNDATED);
const saleMarkOf = (product: StoredProduct) => marksOf({ dates: saleDatesOf(product) });

/** A discount price was typed for the dates that the grid showed, which may be the sale's no longer. */
function saleClash(form: FormData, product: StoredProduct, changed: Cell[][]): Refusal[] {
  const cell = (row: number) => `variants[${row}].discountPrice`;
  const row = changed.findIndex(
    (cells, at) => cells.includes("discountPrice") && form.get(cell(at)),
  );
  const opened = form.get("saleMark");
  if (row < 0 || !opened || opened === saleMarkOf(product)) return [];

  form.set("saleMark", saleMarkOf(product));
  const when = saleDatesOf(product) || "from now, with no end";
  const message = `The sale's dates changed after you opened this page. Save again to charge this price ${when}.`;
  return [new Refusal(message, { field: cell(row), kind: "conflict" })];
}

export function gridOf(id: number) {
  const product = readProduct(id);
  const cells = cellsById(product);
  const sale = mainSale(product.sales);
  const variants = product.variants.map(({ id, choice }) => ({
    ...cells.get(id),
    id,
    label: describeChoice(choice) || product.name,
    opened: marksOf(readingsOf(cells.get(id) ?? {})),
  }));
  const inherited = {
    sku: product.sku,
    price: typedNaira(product.price),
    discountPrice: typedNaira(sale?.prices[SHARED_PRICE] ?? null),
    stock: product.variants.some(willShare) ? `${product.sharedCount} shared` : "Shared",
  };
  const { pictures } = product;
  return {
    variants,
    inherited,
    pictures,
    saleDates: saleDatesOf(product),
    saleMark: saleMarkOf(product),
    ledgerMark: ledgerMark(),
  };
}

/** Answers with the cells of a row that were changed, and adds a refusal for each clash. */
function changedCells(
  form: FormData,
  row: string,
  current: Readings | undefined,
  clashes: Refusal[],
) {
  const at = (name: string) => form.get(`${row}.${name}`)?.toString();
  const opened = at("opened");
  // The grid once had no such cells, and programs written then must not empty them.
  const missing = (cell: Cell) =>
    cell === "barcode" || cell === "pictureKey" ? current?.[cell] : "";
  const typed = Object.fromEntries(CELLS.map((cell) => [cell, at(cell) ?? missing(cell) ?? ""]));
  if (!current) return opened === marksOf(readingsOf(typed)) ? [] : CELLS;

  const comparison = compare(opened, readingsOf(typed), readingsOf(current));
  if (opened) form.set(`${row}.opened`, comparison.marks);
  for (const cell of comparison.clashes as Cell[]) {
    const theirs = cell === "pictureKey" ? undefined : current[cell];
    clashes.push(clashAt(`${row}.${cell}`, `this ${LABELS[cell]}`, theirs));
  }
  return comparison.changed as Cell[];
}

function describeSharing(before: StoredProduct, after: StoredProduct): string {
  const isMoved = after.variants.some(willShare) && after.sharedCount !== before.sharedCount;
  return isMoved ? `. Shared stock went from ${before.sharedCount} to ${after.sharedCount}.` : "";
}

/** Each step for the largest grid takes a tenth of a second, so shoppers' pages go in between. */
const letPagesIn = () => sleep(10);

export async function saveGrid(request: Request, id: number, actorId: number) {
  const form = await readForm(request);
  await letPagesIn();
  const before = readProduct(id);
  const current = cellsById(before, Number(form.get("ledgerMark") ?? NaN) || undefined);
  const clashes: Refusal[] = [];
  const changed: Cell[][] = [];
  for (let row; form.has(`${(row = `variants[${changed.length}]`)}.id`);) {
    changed.push(changedCells(form, row, current.get(Number(form.get(`${row}.id`))), clashes));
  }

  return handleForm(
    form,
    variantGridSchema(changed),
    async ({ variants, ledgerMark }) => {
      await letPagesIn();
      saveSentVariants(id, variants, { actorId, ledgerMark });
      const notice = `Variants saved${describeSharing(before, readProduct(id))}`;
      return redirectWithNotice(`/admin/products/${id}/variants`, "success", notice);
    },
    [...clashes, ...saleClash(form, before, changed)],
  );
}
