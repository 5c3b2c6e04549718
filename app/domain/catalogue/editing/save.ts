import { isDeepStrictEqual } from "node:util";
import { eq, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { placeholders } from "~/db/placeholders";
import { priceChanges, products, variants } from "~/db/schema";
import { inserter } from "~/db/statements";
import type { ActorId } from "~/lib/audit";
import type { Choice } from "~/lib/catalogue/products";
import {
  type Sale,
  SHARED_PRICE,
  haveSameDates,
  UNDATED,
  isSaleOver,
  datesOf,
  mainSale,
} from "~/lib/catalogue/sale-prices";
import { now } from "~/lib/clock";
import { formatNaira } from "~/lib/money";
import { existing } from "~/lib/refusal";
import { audit } from "../../audit-log";
import { openStockItem } from "../../stock/ledger";
import { indexPrices, indexProducts } from "../listing/index-product";
import { freeSlug, getProduct, slugFor } from "../products";
import { replaceSales } from "../sales";
import { describePriceChanges } from "./differences";
import {
  type StoredProduct,
  type EditableProduct,
  PRODUCT_FIELDS,
  type ProductFields,
  VARIANT_CELLS,
  type VariantCells,
  type Editor,
  type EditableVariant,
  cellsOf,
  willShare,
  readProduct,
  copyOf,
} from "./editable";
import { saveStock } from "./save-stock";

/** A product as it was read, unless it is new, and as it is to be. */
export type ProductEdit = [before: StoredProduct | undefined, after: EditableProduct];

const FIELD_NAMES = Object.keys(PRODUCT_FIELDS) as (keyof ProductFields)[];
const CELL_NAMES = Object.keys(VARIANT_CELLS) as (keyof VariantCells)[];

const statements = prepared(() => {
  const id = sql.placeholder("id");
  const cells = placeholders(variants, [
    ...CELL_NAMES,
    "choice",
    "formerChoice",
    "position",
    "archived",
  ]);
  const fields = placeholders(products, FIELD_NAMES);
  const opening = placeholders(products, ["slug", "stockItemId", "createdAt"]);
  return {
    addProduct: db
      .insert(products)
      .values({ ...fields, ...opening })
      .prepare(),
    setProduct: db.update(products).set(fields).where(eq(products.id, id)).prepare(),
    setVariant: db.update(variants).set(cells).where(eq(variants.id, id)).prepare(),
    dropVariant: db.update(variants).set({ archived: true }).where(eq(variants.id, id)).prepare(),
  };
});
const addVariant = inserter(variants);
const addPriceChange = inserter(priceChanges);

const changedFields = (before: ProductFields, after: ProductFields) =>
  FIELD_NAMES.filter((name) => !isDeepStrictEqual(before[name], after[name]));

/** The slug stays when the name changes, so that shared links keep working. */
function saveFields([before, after]: ProductEdit, { actorId }: Editor) {
  if (before) {
    const { id } = before;
    if (changedFields(before, after).length > 0) statements().setProduct.run({ ...after, id });
    return { id, stockItemId: getProduct(id).stockItemId };
  }
  const stockItemId = openStockItem(after.newSharedCount ?? 0, actorId);
  const slug = freeSlug(after.slug ?? slugFor(after.name));
  const added = statements().addProduct.run({ stockItemId, createdAt: now(), ...after, slug });
  return { id: Number(added.lastInsertRowid), stockItemId };
}

/** As text, since the order of a choice's options counts too. */
const isStoredAs = (
  stored: EditableVariant | undefined,
  id: number,
  row: VariantCells & { choice: Choice },
) =>
  stored?.id === id &&
  JSON.stringify([cellsOf(stored), stored.choice]) === JSON.stringify([cellsOf(row), row.choice]);

/** Answers with each variant's id, by the one that it had in `after`. */
function saveVariants([before, after]: ProductEdit, product: Place, editor: Editor) {
  const had = before?.variants ?? [];
  const known = new Map([...had, ...(before?.dropped ?? [])].map((one) => [one.id, one]));
  const offered = new Set(after.variants.map(({ id }) => id));
  for (const { id } of had) if (!offered.has(id)) statements().dropVariant.run({ id });

  const pictureKeys = after.pictures.map(({ key }) => key);
  const ids = after.variants.map((variant, position) => {
    const old = known.get(variant.id);
    const isRenamed = old && !isDeepStrictEqual(old.choice, variant.choice);
    const row = {
      choice: variant.choice,
      formerChoice: isRenamed ? old.choice : variant.formerChoice,
      position,
      archived: false,
      ...cellsOf(variant),
      pictureKey: pictureKeys.find((key) => key === variant.pictureKey) ?? null,
    };
    if (old) {
      if (!isStoredAs(had[position], old.id, row))
        statements().setVariant.run({ id: old.id, ...row });
      return old.id;
    }
    // In a product that has stock already, `saveStock` works out where its units come from.
    const opens = !before && !willShare(variant);
    const stockItemId = opens
      ? openStockItem(variant.newCount ?? 0, editor.actorId)
      : product.stockItemId;
    return addVariant({ productId: product.id, stockItemId, ...row });
  });
  return new Map(after.variants.map(({ id }, index) => [id, ids[index] ?? id]));
}

/** Leaves out sales that are over or empty, and prices that no variant would be charged. */
function salesToStore(product: EditableProduct, ids: Map<number, number>): Sale[] {
  const own = [...product.variants, ...product.dropped].filter(({ price }) => price !== null);
  const keys = new Set([SHARED_PRICE, ...own.map(({ id }) => id)]);
  return product.sales.flatMap((sale) => {
    const prices = Object.entries(sale.prices)
      .filter(([key]) => keys.has(Number(key)))
      .map(([key, price]) => [ids.get(Number(key)) ?? key, price]);
    const isEmpty = prices.length === 0 && haveSameDates(sale, UNDATED);
    return isEmpty || isSaleOver(sale)
      ? []
      : { ...datesOf(sale), prices: Object.fromEntries(prices) };
  });
}

function recordPrices(before: StoredProduct, after: EditableProduct): void {
  const pricesUnder = (product: EditableProduct, key: number) => {
    const own = product.variants.find(({ id }) => id === key);
    const price = key === SHARED_PRICE ? product.price : (own?.price ?? null);
    const onSale = product.sales.flatMap(({ prices }) => prices[key] ?? []);
    return { price, salePrice: price === null || onSale.length === 0 ? null : Math.min(...onSale) };
  };
  const kept = before.variants.filter(({ id }) => after.variants.some((one) => one.id === id));
  for (const key of [SHARED_PRICE, ...kept.map(({ id }) => id)]) {
    const [old, prices] = [pricesUnder(before, key), pricesUnder(after, key)];
    if (old.price === prices.price && old.salePrice === prices.salePrice) continue;
    addPriceChange({
      ...prices,
      productId: before.id,
      variantId: key === SHARED_PRICE ? null : key,
      oldPrice: old.price,
      oldSalePrice: old.salePrice,
    });
  }
}

function auditPrices([before, after]: ProductEdit, id: number, actorId: ActorId): void {
  const price = formatNaira(mainSale(after.sales)?.prices[SHARED_PRICE] ?? after.price);
  const messages = before
    ? describePriceChanges(before, after)
    : [`${after.name}: added at ${price}, with ${after.newSharedCount ?? 0} in stock`];
  for (const message of messages) {
    audit({ topic: "prices", message, path: `/admin/products/${id}/edit`, actorId });
  }
}

function saveOne(edit: ProductEdit, editor: Editor): number {
  const [before, after] = edit;
  const product = saveFields(edit, editor);
  const ids = saveVariants(edit, product, editor);
  const sales = salesToStore(after, ids);
  if (!isDeepStrictEqual(sales, before?.sales ?? [])) replaceSales(product.id, sales);

  const saved = {
    ...after,
    sales,
    variants: after.variants.map((one) => ({ ...one, id: ids.get(one.id) ?? one.id })),
  };
  if (before) {
    saveStock(before, saved, editor);
    recordPrices(before, saved);
  }
  if (!editor.inBulk) auditPrices([before, saved], product.id, editor.actorId);
  return product.id;
}

const skusOf = (product: EditableProduct) => product.variants.map(({ sku }) => sku);

/** Whether search or the filters could read the product differently, prices aside. */
function changesWords([before, after]: ProductEdit): boolean {
  return (
    !before ||
    changedFields(before, after).some((name) => name !== "price") ||
    !isDeepStrictEqual(skusOf(before), skusOf(after))
  );
}

/**
 * The only way in which products, their variants and their sales are written. Answers with ids.
 * Call it in a transaction: a savepoint of its own would slow an import by a quarter.
 */
export function saveProducts(edits: ProductEdit[], editor: Editor): number[] {
  const ids = edits.map((edit) => saveOne(edit, editor));
  const hasNewWords = edits.map(changesWords);
  indexPrices(ids.filter((_, at) => !hasNewWords[at]));
  indexProducts(ids.filter((_, at) => hasNewWords[at]));
  return ids;
}

export function saveProduct(edit: ProductEdit, editor: Editor): number {
  return transaction(() => existing(saveProducts([edit], editor)[0], "Product"));
}

/** Reads a product, lets `change` alter it, and saves the difference. */
export function changeProduct(
  id: number,
  editor: Editor,
  change: (product: StoredProduct) => void,
): void {
  transaction(() => {
    const before = readProduct(id);
    const after = copyOf(before);
    change(after);
    saveProduct([before, after], editor);
  });
}

/** The product's row, and the count that its variants share. */
interface Place {
  id: number;
  stockItemId: number;
}
