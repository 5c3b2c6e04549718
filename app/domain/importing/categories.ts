import { transaction } from "~/db/connection";
import { MOST_CATEGORIES, type Category } from "~/lib/catalogue/products";
import type { ProductOutline } from "~/lib/importing/incoming";
import { LONGEST_CATEGORY } from "~/lib/schemas/product-fields";
import { slugify } from "~/lib/text";
import { findCategory, listCategories } from "../catalogue/categories";
import { addCategory, canNameCategory } from "../catalogue/category-list";

const canBeCategory = (name: string) => name.length <= LONGEST_CATEGORY && canNameCategory(name);

const byEitherName = (all: Category[]) =>
  new Map(
    all.flatMap((one) => [one.slug, slugify(one.name)].map((key) => [key, one.name] as const)),
  );

/** The name of each product's category: one that the shop has if any fits, else a new one. */
export function planCategories(incoming: ProductOutline[]) {
  const stored = listCategories();
  const known = byEitherName(stored);
  const fresh = new Map<string, string>();

  function choose({ categories: names, line, warnings }: ProductOutline): string | undefined {
    const name = names.find((one) => known.has(slugify(one))) ?? names.find(canBeCategory);
    const key = slugify(name ?? "");
    const hasRoom = stored.length + fresh.size < MOST_CATEGORIES;
    if (name && hasRoom && !known.has(key) && !fresh.has(key)) fresh.set(key, name);

    const chosen = known.get(key) ?? fresh.get(key);
    if (!chosen && names.length > 0) {
      const cause = name
        ? `a shop has ${MOST_CATEGORIES} at most`
        : "it needs a short name in Latin letters";
      warnings.push({ line, message: `Category “${names[0]}” was left out: ${cause}` });
    }
    return chosen;
  }

  const names = new Map(incoming.map((product) => [product, choose(product)]));
  return { names, fresh: [...fresh.values()] };
}

/** Adds those that are missing, and answers with every category's id by name. */
export function ensureCategories(names: string[]): Map<string | undefined, number> {
  return transaction(() => {
    for (const name of names)
      if (!findCategory(name)) addCategory(name, listCategories().length + 1);
    return new Map(listCategories().map(({ id, name }) => [name, id]));
  });
}
