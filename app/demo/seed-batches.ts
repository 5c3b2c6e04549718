import { setExpiryMargin } from "~/domain/batches/expiry";
import { recallBatch } from "~/domain/batches/recall";
import { receiveBatch } from "~/domain/batches/receive";
import { searchBatches } from "~/domain/batches/records";
import { editProduct } from "~/domain/catalogue/editing/details";
import { getProduct } from "~/domain/catalogue/products";
import { onHand } from "~/domain/stock/ledger";
import { NO_ACTOR } from "~/lib/audit";
import { atTime, DAY, now } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";
import { percentOf } from "~/lib/money";
import { sampleProducts } from "./catalogue";

/** The older of a product's two batches. The rest of its count is a fresh one. */
const OLDER: Record<string, { units: number; daysLeft: number }> = {
  "Whipped Shea Body Butter": { units: 30, daysLeft: 200 },
  "Hibiscus Glow Body Oil": { units: 18, daysLeft: 24 },
  "Daily Dew Moisturiser": { units: 30, daysLeft: 52 },
  "Baobab Night Cream": { units: 14, daysLeft: 9 },
  "Moringa Leaf Capsules": { units: 36, daysLeft: 81 },
  "Marine Collagen Powder": { units: 10, daysLeft: -3 },
};

const FRESH_DAYS = 540;
const MARGIN_DAYS = 14;
const COST_PERCENT = 55;

/** Gives some products' opening stock its batches. */
export function seedBatches(productIds: number[], actorId: number): void {
  setExpiryMargin(MARGIN_DAYS, actorId);

  sampleProducts.forEach(({ name }, index) => {
    const older = OLDER[name];
    if (!older) return;

    const { id: productId, stockItemId, price, createdAt } = getProduct(productIds[index] ?? 0);
    editProduct(productId, { nafdacNumber: "00-0000 (sample)" }, { actorId: NO_ACTOR });

    const fresh = { units: onHand(stockItemId) - older.units, daysLeft: FRESH_DAYS };
    for (const [topic, { units, daysLeft }] of Object.entries({ A: older, B: fresh })) {
      const batch = {
        number: `SAMPLE-${index + 1}${topic}`,
        expiresAt: startOfDay(now()) + (daysLeft + 1) * DAY,
        cost: percentOf(price, COST_PERCENT),
      };
      const delivery = { ...batch, productId, stockItemId, quantity: units, alreadyCounted: true };
      atTime(createdAt, () => receiveBatch(delivery, { actorId }));
    }
  });
}

/** The best seller's older batch, which has both delivered and waiting orders. */
export function seedRecall(actorId: number): void {
  const [batch] = searchBatches("SAMPLE-1A", { page: 1, size: 1 }).items;
  if (batch) recallBatch(batch.id, actorId);
}
