import { and, eq, sql, type SQL } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { categories, products } from "~/db/schema";
import type { ProductDetail } from "~/lib/catalogue/products";
import { existing } from "~/lib/refusal";
import { isPublished } from "./listing/cards";
import { pricedVariants, publishedVariants } from "./priced-variants";

function productWhere(condition: SQL) {
  return db
    .select({
      id: products.id,
      slug: products.slug,
      name: products.name,
      brand: products.brand,
      description: products.description,
      ingredients: products.ingredients,
      directions: products.directions,
      nafdacNumber: products.nafdacNumber,
      rating: sql<number>`products.stars`,
      reviewCount: sql<number>`coalesce(products.buyer_review_count, products.review_count)`,
      hasReviews: sql`products.buyer_review_count IS NOT NULL`.mapWith(Boolean),
      options: products.options,
      pictures: products.pictures,
      metaTitle: products.metaTitle,
      metaDescription: products.metaDescription,
      metaKeywords: products.metaKeywords,
      category: { id: categories.id, slug: categories.slug, name: categories.name },
    })
    .from(products)
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .where(and(condition, isPublished))
    .prepare();
}

const byId = prepared(() => productWhere(eq(products.id, sql.placeholder("key"))));
const bySlug = prepared(() => productWhere(eq(products.slug, sql.placeholder("key"))));

/** A published product, by id or slug, with what the owner of this cart can have of it. */
export function findProduct(idOrSlug: string, cartId?: number): ProductDetail | undefined {
  const product = (/^\d+$/.test(idOrSlug) ? byId : bySlug)().get({ key: idOrSlug });
  if (!product) return undefined;

  const variants = publishedVariants(product.id, cartId).map((variant) => {
    const { variantId, choice, sku, price, originalPrice, available, expiresAt, pictureKey } =
      variant;
    return { id: variantId, choice, sku, price, originalPrice, available, expiresAt, pictureKey };
  });
  return { ...product, variants };
}

const anyById = prepared(() =>
  db
    .select({ product: products, category: categories.name })
    .from(products)
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .where(eq(products.id, sql.placeholder("id")))
    .prepare(),
);

/** All that the shop knows of a product, draft or not. It carries costs. */
export function productRecord(id: number) {
  return { ...existing(anyById().get({ id }), "Product"), variants: pricedVariants(id) };
}
