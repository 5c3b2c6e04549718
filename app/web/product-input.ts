import { type ProductChanges, addProduct, editProduct } from "~/domain/catalogue/editing/details";
import type { Editor } from "~/domain/catalogue/editing/editable";
import { editVariants } from "~/domain/catalogue/editing/grid";
import type { SalePrice } from "~/domain/catalogue/editing/sale-edits";
import type { ProductRow } from "~/domain/catalogue/products";
import type { ActorId } from "~/lib/audit";
import type { SaleDates } from "~/lib/catalogue/sale-prices";
import { Refusal } from "~/lib/refusal";
import type { SentChanges, SentProduct } from "~/lib/schemas/product";
import type { SentVariant } from "~/lib/schemas/product-form";

// The forms and the JSON API have their own names for a product's fields. They end here.

const SENT_NAMES: Record<string, string> = {
  salePrice: "discountPrice",
  pictures: "images",
  stock: "countInStock",
};

/** A discount price wins over a percentage. Zero for either means no sale, never a free product. */
function saleFrom({ discountPrice, discount }: SentChanges): SalePrice | null | undefined {
  if (discountPrice) return { price: discountPrice };
  if (discount) return { percentOff: discount };
  return discountPrice === undefined && discount === undefined ? undefined : null;
}

export function changesFrom(sent: SentChanges & Partial<SaleDates>): ProductChanges {
  const {
    countInStock,
    numReviews,
    discountPrice,
    discount,
    sizes,
    skinColor,
    otherOptions,
    images,
    saleStartsAt,
    saleEndsAt = null,
    ...sameNames
  } = sent;
  return {
    ...sameNames,
    stock: countInStock,
    reviewCount: numReviews,
    sale: saleFrom({ discountPrice, discount }),
    saleDates: saleStartsAt === undefined ? undefined : { saleStartsAt, saleEndsAt },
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
  sent: SentChanges & Pick<SentProduct, "name" | "price"> & Partial<SaleDates>,
  actorId: ActorId,
): ProductRow {
  const product = { ...changesFrom(sent), name: sent.name, price: sent.price };
  return refusingInSentNames(() => addProduct(product, actorId));
}

export function editSentProduct(
  id: number,
  sent: SentChanges & Partial<SaleDates>,
  editor: Editor,
): void {
  refusingInSentNames(() => editProduct(id, changesFrom(sent), editor));
}

export function saveSentVariants(productId: number, sent: SentVariant[], editor: Editor): void {
  const grid = sent.map(({ discountPrice, ...sameNames }) => ({
    ...sameNames,
    salePrice: discountPrice === 0 ? null : discountPrice,
  }));
  refusingInSentNames(() => editVariants(productId, grid, editor));
}
