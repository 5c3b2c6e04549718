import { desc, eq, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { placeholders } from "~/db/placeholders";
import { products, repricings, variants } from "~/db/schema";
import type { ProductRepricing, RepricingRule } from "~/lib/catalogue/repricing";
import { now } from "~/lib/clock";
import { existing, Refusal } from "~/lib/refusal";
import { plural } from "~/lib/text";
import { audit } from "../audit-log";
import { getProduct } from "../catalogue/products";
import { catchUpWithSales } from "../catalogue/sales";
import { indexPrices } from "../catalogue/shelf/index-product";
import { allVariantsOf } from "../catalogue/variants";
import { planRepricing } from "./plan";

const PAGE = "/admin/reprice";

const setters = prepared(() => {
  const prices = ["price", "salePrice"] as const;
  const dates = placeholders(products, ["saleStartsAt", "saleEndsAt"]);
  const isProduct = eq(products.id, sql.placeholder("id"));
  const isVariant = eq(variants.id, sql.placeholder("id"));
  return {
    product: db.update(products).set(placeholders(products, prices)).where(isProduct).prepare(),
    variant: db.update(variants).set(placeholders(variants, prices)).where(isVariant).prepare(),
    dates: db.update(products).set(dates).where(isProduct).prepare(),
  };
});

function write(changes: ProductRepricing[], side: "before" | "after"): void {
  const set = setters();
  for (const { productId, moves, dates } of changes) {
    for (const { variantId, [side]: prices } of moves) {
      if (variantId === null) set.product.run({ id: productId, ...prices });
      else set.variant.run({ id: variantId, ...prices });
    }
    if (dates) set.dates.run({ id: productId, ...dates[side] });
  }
  indexPrices(changes.map(({ productId }) => productId));
}

const holds = (row: object | undefined, values: object) =>
  Object.entries(values).every(([name, value]) => row && Reflect.get(row, name) === value);

/** Whether a product's prices are exactly as on one side of a change. */
function standsAt(side: "before" | "after", { productId, moves, dates }: ProductRepricing) {
  const product = getProduct(productId);
  const own = allVariantsOf(productId);
  const rowOf = (variantId: number | null) =>
    variantId === null ? product : own.find(({ id }) => id === variantId);
  return (
    moves.every((move) => holds(rowOf(move.variantId), move[side])) &&
    holds(product, dates?.[side] ?? {})
  );
}

/** Does exactly what was previewed, or nothing. Answers with the number of products repriced. */
export function applyRepricing(rule: RepricingRule, previewed: string, actorId: number): number {
  return transaction(() => {
    const { summary, changes, fingerprint } = planRepricing(rule);
    if (fingerprint !== previewed) {
      throw new Refusal("Prices have changed since that preview, so it was not applied.", {
        kind: "conflict",
      });
    }
    if (changes.every((change) => standsAt("after", change))) {
      throw new Refusal("This would change no price");
    }

    const productCount = changes.length;
    write(changes, "after");
    db.insert(repricings).values({ summary, productCount, changes }).run();
    const message = `${summary} (${plural(productCount, "product")})`;
    audit({ topic: "prices", message, path: PAGE, actorId });
    return productCount;
  });
}

/** Puts the old prices back, except on products whose prices have changed again since. */
export function undoRepricing(id: number, actorId: number): { restored: number; left: number } {
  return transaction(() => {
    catchUpWithSales();
    const isIt = eq(repricings.id, id);
    const repricing = existing(db.select().from(repricings).where(isIt).get(), "Repricing");
    if (repricing.undoneAt !== null)
      throw new Refusal("That is already undone", { kind: "conflict" });

    const untouched = repricing.changes.filter((change) => standsAt("after", change));
    if (untouched.length === 0) {
      throw new Refusal("All of those prices have changed since. Undo the later changes first.", {
        kind: "conflict",
      });
    }
    write(untouched, "before");
    db.update(repricings).set({ undoneAt: now() }).where(isIt).run();
    const message = `Undid “${repricing.summary}” (${plural(untouched.length, "product")})`;
    audit({ topic: "prices", message, path: PAGE, actorId });
    return { restored: untouched.length, left: repricing.productCount - untouched.length };
  });
}

export function recentRepricings(limit = 20) {
  const { id, summary, productCount, createdAt, undoneAt } = repricings;
  return db
    .select({ id, summary, productCount, createdAt, undoneAt })
    .from(repricings)
    .orderBy(desc(id))
    .limit(limit)
    .all();
}
