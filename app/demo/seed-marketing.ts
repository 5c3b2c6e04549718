import { findCategory } from "~/domain/catalogue/categories";
import { changeProducts } from "~/domain/catalogue/editing/bulk";
import { publishedVariants } from "~/domain/catalogue/priced-variants";
import { getProduct } from "~/domain/catalogue/products";
import { addExpense } from "~/domain/expenses";
import { addLetter } from "~/domain/marketing/letters";
import { openCheckout } from "~/domain/orders/placing/checkout";
import { randomToken } from "~/domain/random";
import { atTime, DAY, HOUR, now } from "~/lib/clock";
import { startOfDay } from "~/lib/dates";
import { KOBO_PER_NAIRA } from "~/lib/money";
import type { ExpenseKind } from "~/lib/reports/expenses";
import { sampleCustomer } from "./seed-ways-to-pay";

/** Short, so that five weeks of sample orders have some that are running out. */
const LASTS_DAYS = { "face-cream": 28, "body-cream": 21, supplement: 30 };

const EXPENSES: [daysAgo: number, kind: ExpenseKind, naira: number, note: string][] = [
  [33, "rent", 60_000, "Sample rent"],
  [24, "adverts", 25_000, "Sample advert"],
  [12, "packaging", 18_500, "Sample boxes"],
  [3, "rent", 60_000, "Sample rent"],
  [0, "power", 7500, "Sample data bundle"],
];

function seedUnfinished(productIds: number[]): void {
  const variants = productIds.flatMap(
    (id) => publishedVariants(id).find(({ available }) => available > 1) ?? [],
  );
  [4, 27].forEach((hoursAgo, index) => {
    const customer = { guestId: `guest_${randomToken()}`, email: `left${index + 1}@example.com` };
    const { address } = sampleCustomer(50 + index);
    const items = variants
      .slice(2 * index, 2 * index + 2)
      .map(({ variantId }) => ({ variantId, quantity: 1 }));
    atTime(now() - hoursAgo * HOUR, () => openCheckout({ customer, address, items }));
  });
}

/** Refills, checkouts left unpaid, a letter and expenses. */
export function seedMarketing(productIds: number[], ownerId: number): void {
  for (const [slug, days] of Object.entries(LASTS_DAYS)) {
    const ids = productIds.filter((id) => getProduct(id).categoryId === findCategory(slug)?.id);
    changeProducts(ids, { action: "lasts", value: String(days) });
  }
  seedUnfinished(productIds);
  addLetter({
    subject: "Sample letter: three for the dry season",
    body: "Harmattan is hard on skin, so here are three that help.\n\nThis letter is a sample.",
    productIds: productIds.slice(0, 3),
    code: "SAMPLE10",
    audience: {},
  });
  for (const [daysAgo, kind, naira, note] of EXPENSES) {
    const paidOn = startOfDay(now()) - daysAgo * DAY;
    addExpense({ paidOn, kind, amount: naira * KOBO_PER_NAIRA, note }, ownerId);
  }
}
