import { db, prepared } from "~/db/connection";
import { categories } from "~/db/schema";
import type { Category } from "~/lib/catalogue/products";
import { slugify } from "~/lib/text";

const inOrder = prepared(() =>
  db
    .select({ id: categories.id, slug: categories.slug, name: categories.name })
    .from(categories)
    .orderBy(categories.position, categories.id)
    .prepare(),
);

export function listCategories(): Category[] {
  return inOrder().all();
}

/** By slug or by name, in any letter case. */
export function findCategory(slugOrName: string): Category | undefined {
  const wanted = slugify(slugOrName);
  return listCategories().find(({ slug, name }) => slug === wanted || slugify(name) === wanted);
}
