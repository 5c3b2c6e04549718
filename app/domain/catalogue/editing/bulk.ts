import { transaction } from "~/db/connection";
import { NO_ACTOR } from "~/lib/audit";
import { type BulkChange, BULK_ACTIONS } from "~/lib/catalogue/bulk";
import { now } from "~/lib/clock";
import { slicesOf } from "~/lib/lists";
import { MOST_VALUES } from "~/lib/schemas/product-fields";
import { fold, plural } from "~/lib/text";
import { audit } from "../../audit-log";
import { enqueue } from "../../jobs";
import { findCategory } from "../categories";
import { categoryIdOf } from "./details";
import { type EditableProduct, type ProductFields, readProduct } from "./editable";
import { saveProducts, type ProductEdit } from "./save";

const PRODUCTS_A_STEP = 40;

const isFree = ({ price, variants }: EditableProduct) =>
  variants.some((one) => (one.price ?? price) === 0);

function changesFor(
  product: EditableProduct,
  { action, value }: BulkChange,
): Partial<ProductFields> {
  const others = product.collections.filter((name) => fold(name) !== fold(value));
  const hasRoom = others.length === product.collections.length && others.length < MOST_VALUES;
  switch (action) {
    // An import makes a draft of what has no price, which would otherwise be given away.
    case "publish":
      return isFree(product) ? {} : { draft: false };
    case "draft":
      return { draft: true };
    case "category":
      return value === ""
        ? { categoryId: null }
        : { categoryId: findCategory(value)?.id ?? product.categoryId };
    case "collect":
      return hasRoom ? { collections: [...others, value] } : {};
    case "uncollect":
      return { collections: others };
    case "lasts":
      return { lastsDays: Number(value) || null };
    case "delete":
      return { archivedAt: product.archivedAt ?? now() };
    case "restore":
      return { archivedAt: null };
  }
}

/** One step of a change to many products. */
export function changeProducts(ids: number[], change: BulkChange): void {
  const edits = ids
    .map(readProduct)
    .map((product): ProductEdit => [product, { ...product, ...changesFor(product, change) }]);
  saveProducts(edits, { actorId: NO_ACTOR, inBulk: true });
}

export function startBulkChange(ids: number[], change: BulkChange, actorId: number): void {
  transaction(() => {
    if (change.action === "category") categoryIdOf(change.value);
    for (const some of slicesOf(ids, PRODUCTS_A_STEP))
      enqueue("bulk-step", { action: "change-products", ids: some, change });
    const what = [BULK_ACTIONS[change.action], change.value].filter(Boolean).join(": ");
    audit({
      topic: "prices",
      message: `${what} (${plural(ids.length, "product")})`,
      path: "/admin/products",
      actorId,
    });
  });
}
