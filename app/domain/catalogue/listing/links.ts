import { and, desc, eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { products } from "~/db/schema";
import { ALL_PRODUCTS, categoryPath } from "~/lib/catalogue/filters";
import { TILE_CATEGORIES, type Tile } from "~/lib/storefront";
import { findCategory } from "../categories";
import { hasPhoto, isPublished } from "./cards";
import { untilListingsChange } from "./memory";

const CANDIDATES = 8;

/** The second view of a popular product, since the first is seen on its card. */
function coverOf(categoryId?: number): Tile["picture"] {
  const inCategory = categoryId === undefined ? undefined : eq(products.categoryId, categoryId);
  const leaders = db
    .select({ pictures: products.pictures })
    .from(products)
    .where(and(isPublished, inCategory))
    .orderBy(desc(hasPhoto), desc(products.unitsSold), desc(products.stars))
    .limit(CANDIDATES)
    .all();
  const leader = leaders.find(({ pictures }) => pictures.length > 0);
  return leader?.pictures[1] ?? leader?.pictures[0] ?? null;
}

/** Remembered, so the covers also hold still until the owner next changes a product. */
export function categoryTiles(): Tile[] {
  const rememberedCover = (id?: number) => untilListingsChange(["cover", id], () => coverOf(id));
  const tiles = TILE_CATEGORIES.flatMap((slug) => findCategory(slug) ?? []).map((category) => ({
    label: category.name,
    path: categoryPath(category.slug),
    picture: rememberedCover(category.id),
  }));
  const all = { label: "All Products", path: ALL_PRODUCTS, picture: rememberedCover() };
  return [...tiles.slice(0, 2), all, ...tiles.slice(2)];
}

export function publishedSlugs(limit: number): { slug: string }[] {
  return db.select({ slug: products.slug }).from(products).where(isPublished).limit(limit).all();
}
