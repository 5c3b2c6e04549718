import {
  addProduct,
  editProduct,
  type ProductChanges,
  type Sale,
} from "~/domain/catalogue/editing";
import type { ProductRow } from "~/domain/catalogue/products";
import { saveVariantGrid } from "~/domain/catalogue/variant-grid";
import type { CountedBy } from "~/domain/stock/counts";
import type { ActorId } from "~/lib/audit";
import type { SaleDates } from "~/lib/catalogue/sale-prices";
import { Refusal } from "~/lib/refusal";
import type { SentChanges, SentProduct } from "~/lib/schemas/product";
import type { SentVariant } from "~/lib/schemas/product-form";

// The forms and the JSON API have their own names for a product's fields. They end here.

const SENT_NAMES: Record<string, string> = { salePrice: "discountPrice", pictures: "images" };

/** A discount price wins over a percentage. Zero for either means no sale, never a free product. */
function saleFrom({ discountPrice, discount }: SentChanges): Sale | null | undefined {
  if (discountPrice) return { price: discountPrice };
  if (discount) return { percentOff: discount };
  return discountPrice === undefined && discount === undefined ? undefined : null;
}

function changesFrom(sent: SentChanges & Partial<SaleDates>): ProductChanges {
  const {
    countInStock,
    numReviews,
    discountPrice,
    discount,
    sizes,
    skinColor,
    otherOptions,
    images,
    ...sameNames
  } = sent;
  return {
    ...sameNames,
    stock: countInStock,
    reviewCount: numReviews,
    sale: saleFrom({ discountPrice, discount }),
    options: { size: sizes, skinColour: skinColor, others: otherOptions },
    pictures: images?.map(({ url, altText }) => ({ keyOrUrl: url, alt: altText })),
  };
}

/** Puts a refusal beside the field as it was sent: "variants[2].salePrice" is a `discountPrice`. */
function refusingInSentNames<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal) || !error.field) throw error;
    const field = error.field.replace(/\w+$/, (name) => SENT_NAMES[name] ?? name);
    throw new Refusal(error.message, { kind: error.kind, field });
  }
}

export function addSentProduct(
  sent: SentProduct & Partial<SaleDates>,
  actorId: ActorId,
): ProductRow {
  const { name, price, countInStock } = sent;
  const product = { ...changesFrom(sent), name, price, stock: countInStock };
  return refusingInSentNames(() => addProduct(product, actorId));
}

export function editSentProduct(
  id: number,
  sent: SentChanges & Partial<SaleDates>,
  editor: CountedBy,
): void {
  refusingInSentNames(() => editProduct(id, changesFrom(sent), editor));
}

export function saveSentVariants(productId: number, sent: SentVariant[], editor: CountedBy): void {
  const grid = sent.map(({ discountPrice, ...sameNames }) => ({
    ...sameNames,
    salePrice: discountPrice || undefined,
  }));
  refusingInSentNames(() => saveVariantGrid(productId, grid, editor));
}
