import { and, avg, count, eq, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { orderLines, orders, products, reviews } from "~/db/schema";
import { existing, Refusal } from "~/lib/refusal";

interface ReviewInput {
  rating: number;
  body: string;
  author: string;
  skinColour?: string;
}

const delivery = prepared(() =>
  db
    .select({ id: orders.id })
    .from(orders)
    .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
    .where(
      and(
        eq(orders.userId, sql.placeholder("userId")),
        // The plus makes SQLite start from the customer, not from every delivered order.
        sql`+orders.status = 'delivered'`,
        eq(orderLines.productId, sql.placeholder("productId")),
      ),
    )
    .limit(1)
    .prepare(),
);

export function mayReview(userId: number, productId: number): boolean {
  return delivery().get({ userId, productId }) !== undefined;
}

/** Gives a product the stars of its reviews on show, or its typed ones back when there are none. */
function recountReviews(productId: number): void {
  const tally = db
    .select({ average: avg(reviews.rating), total: count() })
    .from(reviews)
    .where(and(eq(reviews.productId, productId), eq(reviews.hidden, false)))
    .get();
  const stars = tally?.total
    ? { buyerRating: Math.round(Number(tally.average) * 10) / 10, buyerReviewCount: tally.total }
    : { buyerRating: null, buyerReviewCount: null };
  db.update(products).set(stars).where(eq(products.id, productId)).run();
}

/** Writing again changes the customer's one review. One that was hidden stays hidden. */
export function saveReview(userId: number, productId: number, input: ReviewInput): number {
  return transaction(() => {
    if (!mayReview(userId, productId)) {
      throw new Refusal("You can review this product once your order of it has been delivered", {
        kind: "conflict",
      });
    }
    const words = { ...input, skinColour: input.skinColour ?? null };
    const { id } = db
      .insert(reviews)
      .values({ userId, productId, ...words })
      .onConflictDoUpdate({ target: [reviews.userId, reviews.productId], set: words })
      .returning()
      .get();
    recountReviews(productId);
    return id;
  });
}

/** All that the owner can change: never the customer's stars or words. */
export function moderateReview(id: number, changes: { reply: string } | { hidden: boolean }): void {
  transaction(() => {
    const review = db.update(reviews).set(changes).where(eq(reviews.id, id)).returning().get();
    recountReviews(existing(review, "Review").productId);
  });
}

/** Only the stars stay. The words, and a reply to them, may say who the customer is. */
export function anonymiseReviews(userId: number): void {
  db.update(reviews)
    .set({ userId: null, author: "A former customer", body: "", skinColour: null, reply: "" })
    .where(eq(reviews.userId, userId))
    .run();
}
