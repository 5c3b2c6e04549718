import type { LoaderFunctionArgs } from "@remix-run/node";
import type { Params } from "@remix-run/react";
import { findBatch } from "~/domain/batches/records";
import { listCategories } from "~/domain/catalogue/categories";
import { findAnyProduct, type ProductRow } from "~/domain/catalogue/products";
import { catchUpWithSales } from "~/domain/catalogue/sale-prices";
import { variantsOf } from "~/domain/catalogue/variants";
import { ledgerMark } from "~/domain/stock/counts";
import { onHand } from "~/domain/stock/ledger";
import type { ProductHeading } from "~/lib/catalogue/inventory";
import { describeChoice, splitOptions } from "~/lib/catalogue/products";
import { describeSaleDates } from "~/lib/catalogue/sale-prices";
import { DAY } from "~/lib/clock";
import { formatDay } from "~/lib/dates";
import { typedNaira } from "~/lib/money";
import { requirePermission } from "../guards";
import { found, seeOther } from "../responses";

export function productIn({ id }: Params): ProductRow {
  catchUpWithSales();
  return found(findAnyProduct(Number(id) || 0), "No product found");
}

/** The count that the address names, or else the product's first. */
export function chosenItem<Item extends { id: number }>(request: Request, items: Item[]): Item {
  const wanted = new URL(request.url).searchParams.get("item");
  return found(wanted ? items.find(({ id }) => String(id) === wanted) : items[0]);
}

/** The loader of a route that is only a button, which a login can lead back to. */
export async function toEditForm({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return seeOther(`/admin/products/${productIn(params).id}/edit`);
}

export function headingOf({ id, slug, name, draft, archivedAt }: ProductRow): ProductHeading {
  return { id, slug, name, draft, deleted: archivedAt !== null };
}

/** What the edit form opens with. */
export function formValuesOf(product: ProductRow) {
  const { size, skinColour, others } = splitOptions(product.options);
  return {
    name: product.name,
    description: product.description,
    ingredients: product.ingredients,
    directions: product.directions,
    sku: product.sku,
    brand: product.brand,
    gender: product.gender,
    draft: product.draft,
    rating: product.rating,
    metaTitle: product.metaTitle,
    metaDescription: product.metaDescription,
    metaKeywords: product.metaKeywords,
    price: typedNaira(product.price),
    discountPrice: typedNaira(product.salePrice),
    saleStartsAt: product.saleStartsAt === null ? "" : formatDay(product.saleStartsAt),
    saleEndsAt: product.saleEndsAt === null ? "" : formatDay(product.saleEndsAt - DAY),
    countInStock: onHand(product.stockItemId),
    ledgerMark: ledgerMark(),
    category: listCategories().find(({ id }) => id === product.categoryId)?.slug,
    collections: product.collections.join(", "),
    nafdacNumber: product.nafdacNumber,
    numReviews: product.reviewCount,
    sizes: size.join(", "),
    noSizes: size.length === 0,
    skinColor: skinColour.join(", "),
    noSkinColors: skinColour.length === 0,
    otherOptions: others.map((option) => ({ ...option, values: option.values.join(", ") })),
    images: product.pictures.map(({ key, alt }) => ({ url: key, altText: alt })),
  };
}

/** What the variant grid opens with, and what its empty cells stand for. */
export function gridOf(product: ProductRow) {
  const variants = variantsOf(product.id).map((variant) => ({
    id: variant.id,
    label: describeChoice(variant.choice) || product.name,
    sku: variant.sku ?? "",
    price: typedNaira(variant.price),
    discountPrice: typedNaira(variant.salePrice),
    cost: typedNaira(variant.cost),
    stock: variant.stockItemId === product.stockItemId ? "" : String(onHand(variant.stockItemId)),
  }));
  const inherited = {
    sku: product.sku,
    price: typedNaira(product.salePrice ?? product.price),
    stock: `${onHand(product.stockItemId)} shared`,
  };
  return { variants, inherited, saleDates: describeSaleDates(product), ledgerMark: ledgerMark() };
}

/** Guards a route under /admin/batches/:id. */
export async function requireBatch({ request, params }: LoaderFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const batch = found(findBatch(Number(params.id) || 0), "Batch not found");
  return { admin, batch, home: `/admin/batches/${batch.id}` };
}
