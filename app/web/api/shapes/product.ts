import { LRUCache } from "lru-cache";
import { z } from "zod";
import { productRecord } from "~/domain/catalogue/detail";
import { salesOf } from "~/domain/catalogue/sales";
import { latestChangeTo, lookForChanges } from "~/domain/storefront/changes";
import { noteStockOf } from "~/domain/storefront/watch";
import { SIZE, SKIN_COLOUR } from "~/lib/catalogue/products";
import { isSaleOn, SHARED_PRICE } from "~/lib/catalogue/sale-prices";
import { typedList } from "~/lib/catalogue/typed-list";
import { sum } from "~/lib/money";
import { originOf } from "../../origin";
import { imageUrl } from "../../uploads";
import { Encoded } from "../call";
import { choiceShape, nairaShape, timeShape, toChoice, toNaira, toTime } from "./common";

const variantShape = z
  .object({
    _id: z.string(),
    ...choiceShape.shape,
    sku: z.string(),
    barcode: z.string(),
    image: z.string().nullable(),
    price: nairaShape.meta({ description: "What is charged" }),
    originalPrice: nairaShape.nullable(),
    countInStock: z.int(),
    available: z.int().meta({ description: "In stock and not held by a checkout" }),
  })
  .meta({ id: "Variant" });

export const productShape = z
  .object({
    _id: z.string(),
    slug: z.string(),
    name: z.string(),
    description: z.string(),
    ingredients: z.string(),
    directions: z.string(),
    price: nairaShape.meta({ description: "The regular price" }),
    discountPrice: nairaShape.nullable().meta({ description: "The sale price, which is charged" }),
    originalPrice: nairaShape.nullable().meta({ description: "The regular price while on sale" }),
    discount: z.number().meta({ description: "Percent" }),
    nafdacNumber: z.string().meta({ description: "As the owner typed it" }),
    rating: z.number().meta({ description: "From buyers' reviews, once there are any" }),
    numReviews: z.int(),
    count: z.int(),
    countInStock: z.int().meta({ description: "Leaves out expired and recalled batches" }),
    sku: z.string(),
    category: z.string(),
    brand: z.string(),
    collection: z.string(),
    collections: z.string().meta({ description: "Parted by commas" }),
    gender: z.string(),
    size: z.array(z.string()),
    sizes: z.array(z.string()),
    skinColor: z.array(z.string()),
    color: z.array(z.string()),
    otherOptions: z.array(z.object({ name: z.string(), values: z.array(z.string()) })),
    image: z.string().nullable(),
    cloudinaryImage: z.string().nullable(),
    images: z.array(z.object({ url: z.string(), altText: z.string() })),
    metaTitle: z.string(),
    metaDescription: z.string(),
    metaKeywords: z.string(),
    draft: z.boolean(),
    createdAt: timeShape,
    variants: z.array(variantShape),
  })
  .meta({ id: "Product" });

export type ApiProduct = z.infer<typeof productShape>;

// Lists overlap, so a product is often wanted again long before the same list is.
const described = new LRUCache<string, { change: number; json: string }>({ max: 2000 });

export function toProducts(request: Request, products: { id: number }[]): Encoded<ApiProduct[]> {
  const origin = originOf(request);
  lookForChanges();
  noteStockOf(products.map(({ id }) => id));
  const each = products.map(({ id }) => {
    const key = `${origin} ${id}`;
    const change = latestChangeTo([id]);
    const known = described.get(key);
    if (known?.change === change) return known.json;

    const json = JSON.stringify(toProduct(request, { id }));
    described.set(key, { change, json });
    return json;
  });
  return new Encoded(`[${each.join(",")}]`);
}

/** Built field by field, so that a cost can never slip out with the rest of a row. */
export function toProduct(request: Request, { id }: { id: number }): ApiProduct {
  const { product, category, variants } = productRecord(id);
  const { price, options } = product;
  const onSale = salesOf(id)
    .filter(isSaleOn)
    .flatMap(({ prices }) => prices[SHARED_PRICE] ?? []);
  const lowest = Math.min(price, ...onSale);
  const salePrice = lowest < price ? lowest : null;
  const valuesOf = (name: string) => options.find((option) => option.name === name)?.values ?? [];
  const images = product.pictures.map((one) => ({ url: imageUrl(request, one), altText: one.alt }));
  const counts = new Map(variants.map((variant) => [variant.stockItemId, variant.sellable]));
  const count = sum([...counts.values()]);

  return {
    _id: String(id),
    slug: product.slug,
    name: product.name,
    description: product.description,
    ingredients: product.ingredients,
    directions: product.directions,
    price: toNaira(price),
    discountPrice: salePrice === null ? null : toNaira(salePrice),
    originalPrice: salePrice === null ? null : toNaira(price),
    discount: salePrice === null ? 0 : Math.round((1 - salePrice / price) * 10_000) / 100,
    nafdacNumber: product.nafdacNumber,
    rating: product.buyerRating ?? product.rating,
    numReviews: product.buyerReviewCount ?? product.reviewCount,
    count,
    countInStock: count,
    sku: product.sku,
    category: category ?? "",
    brand: product.brand,
    collection: product.collections[0] ?? "",
    collections: typedList(product.collections),
    gender: product.gender,
    size: valuesOf(SIZE),
    sizes: valuesOf(SIZE),
    skinColor: valuesOf(SKIN_COLOUR),
    color: valuesOf(SKIN_COLOUR),
    otherOptions: options.filter(({ name }) => name !== SIZE && name !== SKIN_COLOUR),
    image: images[0]?.url ?? null,
    cloudinaryImage: images[0]?.url ?? null,
    images,
    metaTitle: product.metaTitle,
    metaDescription: product.metaDescription,
    metaKeywords: product.metaKeywords,
    draft: product.draft,
    createdAt: toTime(product.createdAt),
    variants: variants.map((variant) => ({
      _id: String(variant.variantId),
      ...toChoice(variant.choice),
      sku: variant.sku,
      barcode: variant.barcode ?? "",
      image: variant.picture && imageUrl(request, variant.picture),
      price: toNaira(variant.price),
      originalPrice: variant.originalPrice === null ? null : toNaira(variant.originalPrice),
      countInStock: variant.sellable,
      available: variant.available,
    })),
  };
}
