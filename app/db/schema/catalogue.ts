import { sql } from "drizzle-orm";
import {
  check,
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
  uniqueIndex,
} from "drizzle-orm/sqlite-core";
import type { Choice, ProductOption } from "../../lib/catalogue/products";
import type { Picture } from "../../lib/media";
import { createdAt, flag, rowId, wholeNumbers } from "./columns";
import { stockItems } from "./stock";

const optionalText = () => text().notNull().default("");
const isPublished = sql`draft = 0 AND archived_at IS NULL`;
const hasPhoto = sql`(pictures <> '[]')`;

export const media = sqliteTable("media", {
  /** An image's content hash, or a video's file name. */
  key: text().primaryKey(),
  kind: text({ enum: ["image", "video"] }).notNull(),
  width: integer().notNull().default(0),
  height: integer().notNull().default(0),
  createdAt: createdAt(),
  /** Since when nothing has named it. */
  unusedSince: integer(),
});

export const categories = sqliteTable("categories", {
  id: rowId(),
  slug: text().notNull().unique(),
  name: text().notNull(),
  position: integer().notNull().default(0),
});

export const products = sqliteTable(
  "products",
  {
    id: rowId(),
    slug: text().notNull().unique(),
    name: text().notNull(),
    description: optionalText(),
    ingredients: optionalText(),
    directions: optionalText(),
    sku: optionalText(),
    brand: optionalText(),
    gender: optionalText(),
    categoryId: integer().references(() => categories.id),
    collections: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    options: text({ mode: "json" }).$type<ProductOption[]>().notNull().default([]),
    pictures: text({ mode: "json" }).$type<Picture[]>().notNull().default([]),
    price: integer().notNull(),
    /** The count that variants share unless they have their own. */
    stockItemId: integer()
      .notNull()
      .references(() => stockItems.id),
    /** A count at or below this is low. Null means the shop's usual level. */
    lowStock: integer(),
    nafdacNumber: optionalText(),
    /** How long one unit lasts its buyer. Null means that no one is reminded to buy it again. */
    lastsDays: integer(),
    /** As the owner typed them. They are shown until a buyer reviews the product. */
    rating: real().notNull().default(0),
    reviewCount: integer().notNull().default(0),
    /** From the reviews on show, kept by `recountReviews`. */
    buyerRating: real(),
    buyerReviewCount: integer(),
    stars: real().generatedAlwaysAs(sql`coalesce(buyer_rating, rating)`, { mode: "virtual" }),
    metaTitle: optionalText(),
    metaDescription: optionalText(),
    metaKeywords: optionalText(),
    draft: flag(),
    archivedAt: integer(),
    /** It only gives order lines for something typed at the counter a name. It is always archived. */
    isOneOff: flag(),
    createdAt: createdAt(),
    unitsSold: integer().notNull().default(0),
    /** The cheapest variant's tag, kept by `indexProduct` for listings to sort and show. */
    fromPrice: integer().notNull().default(0),
    fromOriginalPrice: integer(),
    priceVaries: flag(),
    /** When a sale's start or end puts that tag out of date. */
    retagAt: integer(),
  },
  (table) => [
    index("products_by_category").on(table.categoryId),
    index("products_to_retag")
      .on(table.retagAt)
      .where(sql`retag_at IS NOT NULL`),
    // One for each order of the listing, over the whole catalogue and within a category.
    index("shelf_by_age").on(hasPhoto, table.createdAt).where(isPublished),
    index("shelf_by_price").on(table.fromPrice).where(isPublished),
    index("shelf_by_sales").on(hasPhoto, table.unitsSold, table.stars).where(isPublished),
    index("category_by_age").on(table.categoryId, hasPhoto, table.createdAt).where(isPublished),
    index("category_by_price").on(table.categoryId, table.fromPrice).where(isPublished),
    index("category_by_sales")
      .on(table.categoryId, hasPhoto, table.unitsSold, table.stars)
      .where(isPublished),
    wholeNumbers("products_whole", [table.price, table.lowStock, table.reviewCount]),
    check("products_rating", sql`${table.rating} BETWEEN 0 AND 5`),
  ],
);

export const variants = sqliteTable(
  "variants",
  {
    id: rowId(),
    productId: integer()
      .notNull()
      .references(() => products.id),
    choice: text({ mode: "json" }).$type<Choice>().notNull(),
    position: integer().notNull().default(0),
    /** Null means the product's. */
    sku: text(),
    price: integer(),
    lastsDays: integer(),
    cost: integer(),
    barcode: text(),
    /** One of the product's pictures. */
    pictureKey: text(),
    /** What it was called before it was last renamed, by which an old file still finds it. */
    formerChoice: text({ mode: "json" }).$type<Choice>(),
    stockItemId: integer()
      .notNull()
      .references(() => stockItems.id),
    archived: flag(),
  },
  (table) => [
    uniqueIndex("variants_one_per_choice")
      .on(table.productId, table.choice)
      .where(sql`archived = 0`),
    index("variants_by_product").on(table.productId, table.position),
    index("variants_by_barcode")
      .on(table.barcode)
      .where(sql`barcode IS NOT NULL`),
    index("variants_by_stock_item").on(table.stockItemId),
    wholeNumbers("variants_whole", [table.price, table.cost]),
  ],
);

/** What each product on sale can be filtered by, kept by `indexProduct`. */
export const productFacets = sqliteTable(
  "product_facets",
  {
    facet: text({ enum: ["collection", "size", "skinColor", "gender", "brand"] }).notNull(),
    slug: text().notNull(),
    productId: integer()
      .notNull()
      .references(() => products.id),
    label: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.facet, table.slug, table.productId] }),
    index("product_facets_by_product").on(table.productId),
  ],
);
