import { and, eq, isNull } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { categories, products } from "~/db/schema";
import type { Category } from "~/lib/catalogue/products";
import { Refusal } from "~/lib/refusal";
import { plainSlug, plural, slugify } from "~/lib/text";
import { countRows } from "../rows";
import { listCategories } from "./categories";
import { indexProducts } from "./listing/index-product";

interface Entry {
  id?: number;
  name: string;
}

/** Drafts count, and deleted products do not. */
export function productsIn(categoryId: number): number {
  const where = and(eq(products.categoryId, categoryId), isNull(products.archivedAt));
  return countRows(products, where);
}

/** Makes the categories these, in this order. A renamed one keeps its address. */
export function saveCategories(entries: Entry[]): void {
  transaction(() => {
    const stored = listCategories();
    stored.filter(({ id }) => !entries.some((entry) => entry.id === id)).forEach(removeCategory);

    entries.forEach(({ id, name }, position) => {
      const before = stored.find((category) => category.id === id);
      if (before) changeCategory(before, name, position);
      else addCategory(name, position);
    });
    listCategories().forEach(requireOwnName);
  });
}

/** It must make an address, and "all" is the filter for every category. */
export const canNameCategory = (name: string) => !["", "all"].includes(slugify(name));

function taken(name: string): Refusal {
  return new Refusal(`"${name}" is already the name or address of a category`);
}

/** Filters find a category by name or by address, so no name may lead to two. */
function requireOwnName({ name }: Category, _index: number, all: Category[]): void {
  const slug = slugify(name);
  if (!canNameCategory(name)) throw new Refusal(`A category cannot be called "${name}"`);
  const answering = all.filter((other) => other.slug === slug || slugify(other.name) === slug);
  if (answering.length > 1) throw taken(name);
}

export function addCategory(name: string, position: number): void {
  const category = { name, position, slug: plainSlug(name) };
  const { changes } = db.insert(categories).values(category).onConflictDoNothing().run();
  if (changes === 0) throw taken(name);
}

function changeCategory(before: Category, name: string, position: number): void {
  db.update(categories).set({ name, position }).where(eq(categories.id, before.id)).run();
  if (name === before.name) return;

  // Search finds products by their category's name.
  const members = db.select({ id: products.id }).from(products);
  indexProducts(
    members
      .where(eq(products.categoryId, before.id))
      .all()
      .map(({ id }) => id),
  );
}

function removeCategory({ id, name }: Category): void {
  const held = productsIn(id);
  if (held > 0) {
    throw new Refusal(`${name} still has ${plural(held, "product")}. Move or delete them first.`, {
      kind: "conflict",
    });
  }
  db.update(products).set({ categoryId: null }).where(eq(products.categoryId, id)).run();
  db.delete(categories).where(eq(categories.id, id)).run();
}
