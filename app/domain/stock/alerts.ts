import { and, eq, gt, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { products, stockAlerts, stockItems, variants } from "~/db/schema";
import { nameWithChoice } from "~/lib/catalogue/products";
import { now } from "~/lib/clock";
import { existing, Refusal } from "~/lib/refusal";
import { isPublished } from "../catalogue/listing/cards";
import { pricedVariant } from "../catalogue/priced-variants";
import { isOffered } from "../catalogue/variants";
import { enqueue } from "../jobs";
import { queueMail } from "../outbox";
import { spendTry } from "../users/throttle";
import { available, NO_CART } from "./availability";

/** Asking again answers the same, so it tells no one who is waiting. */
export function askForAlert(email: string, variantId: number, from?: string): void {
  transaction(() => {
    const variant = pricedVariant(variantId);
    existing(variant.withdrawn ? null : variant, "Product");
    if (variant.available > 0) {
      throw new Refusal("Good news: it is in stock now", { kind: "conflict" });
    }

    spendTry("alert-network", from);
    spendTry("alert", email);
    db.insert(stockAlerts).values({ email, variantId }).onConflictDoNothing().run();
    enqueue("send-stock-alerts", {}, { key: "stock-alerts" });
  });
}

/**
 * Writes to everyone whose variant can be bought now, and answers whether others still wait. It
 * reads what is available, not the ledger, since stock also returns when a hold lapses, a recall
 * is lifted or a draft is published.
 */
export function sendStockAlerts(): boolean {
  return transaction(() => {
    const isBack = and(isPublished, isOffered, gt(available, 0));
    const back = db
      .select({ id: variants.id })
      .from(variants)
      .innerJoin(products, eq(products.id, variants.productId))
      .innerJoin(stockItems, eq(stockItems.id, variants.stockItemId))
      .where(and(sql`variants.id IN (SELECT variant_id FROM stock_alerts)`, isBack))
      .prepare()
      .all({ cartId: NO_CART, now: now() });

    for (const { id: variantId } of back) {
      const told = db.delete(stockAlerts).where(eq(stockAlerts.variantId, variantId)).returning();
      for (const { email } of told.all()) queueMail(email, { kind: "back-in-stock", variantId });
    }
    return db.select().from(stockAlerts).limit(1).get() !== undefined;
  });
}

export function alertsOf(email: string) {
  const theirs = db.select().from(stockAlerts).where(eq(stockAlerts.email, email)).all();
  return theirs.map(({ variantId, createdAt }) => {
    const { name, choice } = pricedVariant(variantId);
    return { product: nameWithChoice(name, choice), createdAt };
  });
}

export function forgetAlerts(email: string): void {
  db.delete(stockAlerts).where(eq(stockAlerts.email, email)).run();
}
