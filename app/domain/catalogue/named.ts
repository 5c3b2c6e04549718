import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { productPath } from "~/lib/catalogue/products";
import { Refusal } from "~/lib/refusal";
import { fold } from "~/lib/text";
import { folded, isAmong } from "../text-search";
import { getProduct } from "./products";

// Products as the owner lists them in a form: each by its name, its SKU or its link.

interface Candidate {
  id: number;
  name: string;
  slug: string;
  sku: string;
  isDeleted: number;
}

const keyOf = (typed: string) => fold(/\/product\/([^/?#\s]+)/.exec(typed)?.[1] ?? typed);

/**
 * The ids that each text could mean. A deleted product is meant only if no other is. The SKU of one
 * size means none, or it would stand for every size without saying so.
 */
function meanings(typed: string[]): number[][] {
  const keys = typed.map(keyOf);
  const has = (column: string) => isAmong(sql`lower(trim(${folded(sql.raw(column))}))`, keys);
  const candidates = db.all<Candidate>(sql`
    SELECT id, name, slug, sku, archived_at IS NOT NULL AS isDeleted FROM products
    WHERE NOT is_one_off AND (${has("name")} OR ${has("slug")} OR ${has("sku")})
    UNION ALL
    SELECT product_id, '', '', sku, archived FROM variants AS it WHERE ${has("sku")}
      AND NOT EXISTS (SELECT 1 FROM variants WHERE product_id = it.product_id AND id <> it.id AND NOT archived)`);

  return typed.map((text) => {
    const isLink = keyOf(text) !== fold(text);
    const found = candidates.filter(({ name, slug, sku }) =>
      (isLink ? [slug] : [name, sku]).map(fold).includes(keyOf(text)),
    );
    const current = found.filter(({ isDeleted }) => !isDeleted);
    return [...new Set((current.length > 0 ? current : found).map(({ id }) => id))];
  });
}

export function productsNamed(typed: string[], field: string): number[] {
  if (typed.length === 0) return [];
  const ids = meanings(typed).map(([id, ...others], at) => {
    if (id !== undefined && others.length === 0) return id;
    const problem =
      id === undefined
        ? `No product is called “${typed[at]}”. Give its whole name or its link. One size or shade cannot be named by itself.`
        : `More than one product is called “${typed[at]}”. Paste the link of the one that you mean.`;
    throw new Refusal(problem, { field });
  });
  return [...new Set(ids)];
}

/** What `productsNamed` reads back as these: their names, or a link where a name is shared. */
export function namesToType(ids: number[]): string[] {
  if (ids.length === 0) return [];
  const products = ids.map(getProduct);
  const meant = meanings(products.map(({ name }) => name));
  return products.map((product, at) => {
    const isClear = String(meant[at]) === String(product.id) && !product.name.includes("\n");
    return isClear ? product.name : productPath(product);
  });
}
