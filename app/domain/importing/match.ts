import { and, eq, isNotNull } from "drizzle-orm";
import { db } from "~/db/connection";
import { products, variants } from "~/db/schema";
import { lookalikesAmong, looseKey } from "~/lib/catalogue/likeness";
import type { ProductOutline } from "~/lib/importing/incoming";
import { groupBy } from "~/lib/lists";
import { slugify } from "~/lib/text";
import { slugFor } from "../catalogue/products";
import { isOffered } from "../catalogue/variants";

/** The stored product that a file means, or the address for a new one. */
export interface Match {
  productId?: number;
  variantId?: number;
  slug?: string;
  /** The shop has deleted it, and it stays so. */
  isDeleted?: boolean;
  /** The file has the name that it once had. */
  wasRenamed?: boolean;
  caution?: string;
}

function readCatalogue() {
  const { id, slug, name, sku, archivedAt } = products;
  const all = db
    .select({ id, slug, name, sku, archivedAt })
    .from(products)
    .where(eq(products.isOneOff, false))
    .orderBy(id)
    .all();
  const live = all.filter((product) => product.archivedAt === null);
  const byId = new Map(live.map((product) => [product.id, product]));

  const variantSkus = db
    .select({ id: variants.id, productId: variants.productId, sku: variants.sku })
    .from(variants)
    .where(and(isNotNull(variants.sku), isOffered))
    .all()
    .filter(({ productId }) => byId.has(productId));
  const owners = [
    ...live.filter((product) => product.sku).map((product) => ({ sku: product.sku, product })),
    ...variantSkus.map((variant) => ({ sku: variant.sku, product: byId.get(variant.productId) })),
  ];

  const deleted = all
    .filter(({ archivedAt }) => archivedAt !== null)
    .flatMap(({ slug, sku, name }) =>
      [`/${slug}`, `#${sku}`, looseKey(name)].map((key) => ({ key, name })),
    );

  return {
    live,
    deleted: groupBy(deleted, ({ key }) => key),
    slugs: new Set(all.map((product) => product.slug)),
    bySlug: new Map(live.map((product) => [product.slug, product])),
    byName: groupBy(live, (product) => looseKey(product.name)),
    bySku: groupBy(owners, (owner) => owner.sku),
    variantsBySku: groupBy(variantSkus, (variant) => variant.sku),
  };
}

type Catalogue = ReturnType<typeof readCatalogue>;

function skusOf(product: ProductOutline): string[] {
  const skus = [product.sku, ...product.variants.map(({ sku }) => sku)];
  return [...new Set(skus.flatMap((sku) => sku ?? []))];
}

/** A handle in another alphabet makes no address, and so matches none. */
function slugOf({ handle = "" }: ProductOutline): string | undefined {
  if (/^(?=.*[a-z])[a-z0-9]+(-[a-z0-9]+)*$/.test(handle) && handle.length <= 120) return handle;
  return slugify(handle) ? slugFor(handle) : undefined;
}

/** A SKU is text that anything may repeat, so it counts only if it is unique or the name agrees. */
function ownersOfSkus(product: ProductOutline, catalogue: Catalogue, uses: Map<string, string[]>) {
  return skusOf(product).flatMap((sku) => {
    const owners = [...new Set(catalogue.bySku.get(sku)?.flatMap((owner) => owner.product ?? []))];
    const isUnique = owners.length === 1 && uses.get(sku)?.length === 1;
    return owners.filter(({ name }) => isUnique || looseKey(name) === looseKey(product.name ?? ""));
  });
}

/** A row of a price list or a stock sheet names one variant by its SKU, and nothing more. */
function variantMeant(
  { handle, variants: [row, ...others] }: ProductOutline,
  catalogue: Catalogue,
) {
  if (handle || !row?.sku || others.length > 0 || Object.keys(row.choice).length > 0) return;
  const [variant] = catalogue.variantsBySku.get(row.sku) ?? [];
  const isUnique = catalogue.bySku.get(row.sku)?.length === 1;
  return variant && isUnique ? { productId: variant.productId, variantId: variant.id } : undefined;
}

/** The name of a deleted product that has this one's handle, or its name or SKU if it has none. */
function deletedAs(product: ProductOutline, { deleted }: Catalogue): string | undefined {
  const slug = slugOf(product);
  const name = product.name ?? "";
  const skus = name ? [] : skusOf(product).map((sku) => `#${sku}`);
  const keys = slug
    ? [`/${slug}`]
    : [looseKey(name), `/${slugify(name) && slugFor(name)}`, ...skus];
  return keys.flatMap((key) => deleted.get(key) ?? [])[0]?.name;
}

/** A new product may be one that the file no longer names, with its name corrected. */
function pointOutLookalikes(
  fresh: ProductOutline[],
  { live }: Catalogue,
  matches: Map<ProductOutline, Match>,
) {
  const named = new Set([...matches.values()].map(({ productId }) => productId));
  const lookalikeOf = lookalikesAmong(
    live.filter(({ id }) => !named.has(id)).map(({ name }) => name),
  );
  for (const product of fresh) {
    const old = lookalikeOf(product.name ?? "");
    const caution = `${product.name} is new, and looks like ${old} in the shop. If they are the same, rename it in the shop first, or both will be on sale.`;
    if (old) matches.set(product, { ...matches.get(product), caution });
  }
}

/** Gives new products their addresses. Handles go first, so that no name can take one. */
function addSlugs(
  fresh: ProductOutline[],
  taken: Set<string>,
  matches: Map<ProductOutline, Match>,
) {
  const copies = new Map<string, number>();
  const isFree = (product: ProductOutline) =>
    Number(!taken.has(slugOf(product) ?? "") && !!slugOf(product));
  const wanted = fresh.map((product) => ({ product, rank: isFree(product) }));

  for (const { product } of wanted.sort((a, b) => b.rank - a.rank)) {
    const base = slugOf(product) ?? slugFor(product.name ?? "");
    let [slug, copy] = [base, copies.get(base) ?? 1];
    while (taken.has(slug)) slug = `${base}-${++copy}`;
    copies.set(base, copy);
    taken.add(slug);
    matches.set(product, { slug });
  }
}

/**
 * Pairs a file's products with the shop's: by handle, else SKU, else name. Each way is tried for
 * the whole file before the next, so that a weak match never takes a stronger one's product.
 */
export function matchProducts(incoming: ProductOutline[]): Map<ProductOutline, Match> {
  const catalogue = readCatalogue();
  const uses = groupBy(incoming.flatMap(skusOf), (sku) => sku);
  const matches = new Map<ProductOutline, Match>();
  const paired = new Set<number>();
  const unmatched = () => incoming.filter((product) => !matches.has(product));

  function pair(
    product: ProductOutline,
    candidates: ({ id: number } | undefined)[] = [],
    extras: Match = {},
  ) {
    const found = candidates.find((candidate) => candidate && !paired.has(candidate.id));
    if (!found) return;
    paired.add(found.id);
    matches.set(product, { ...extras, productId: found.id });
  }

  for (const product of incoming) {
    const variant = variantMeant(product, catalogue);
    if (variant && uses.get(skusOf(product)[0] ?? "")?.length === 1) matches.set(product, variant);
    else pair(product, [catalogue.bySlug.get(slugOf(product) ?? "")]);
  }
  for (const product of unmatched()) pair(product, ownersOfSkus(product, catalogue, uses));
  for (const product of unmatched())
    pair(product, catalogue.byName.get(looseKey(product.name ?? "")));
  for (const product of unmatched().filter(({ handle, name = "" }) => slugify(name) && !handle)) {
    // A product's address keeps the name that it was added under.
    const renamed = catalogue.bySlug.get(slugFor(product.name ?? ""));
    const caution = `${product.name} is called ${renamed?.name} in the shop, and keeps that name`;
    pair(product, [renamed], { wasRenamed: true, caution });
  }
  for (const product of unmatched()) {
    const deleted = deletedAs(product, catalogue);
    const caution = `${deleted} was deleted in the shop, and stays so. Restore it under Products to import it.`;
    if (deleted) matches.set(product, { isDeleted: true, caution });
  }

  const fresh = unmatched();
  addSlugs(fresh, catalogue.slugs, matches);
  pointOutLookalikes(fresh, catalogue, matches);
  return matches;
}
