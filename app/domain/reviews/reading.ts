import { and, count, desc, eq, sql, type SQL } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { products, reviews } from "~/db/schema";
import { SWATCHES } from "~/lib/catalogue/products";
import type { ModeratedReview, ReviewsOnShow } from "~/lib/catalogue/reviews";
import { sum } from "~/lib/money";
import { paginate, type Page, type Paging } from "~/lib/paging";
import { countRows } from "../rows";

const { id, author, rating, body, skinColour, reply, createdAt, hidden } = reviews;
const shown = { id, author, rating, body, skinColour, reply, createdAt };

const isOnShow = and(eq(reviews.productId, sql.placeholder("productId")), eq(hidden, false));

const tallies = prepared(() =>
  db
    .select({ skinColour, rating, count: count() })
    .from(reviews)
    .where(isOnShow)
    .groupBy(skinColour, rating)
    .prepare(),
);

const newestOnShow = prepared(() => {
  const wanted = sql.placeholder("colour");
  return db
    .select(shown)
    .from(reviews)
    .where(and(isOnShow, sql`(${wanted} IS NULL OR ${skinColour} = ${wanted})`))
    .orderBy(desc(id))
    .limit(sql.placeholder("limit"))
    .offset(sql.placeholder("offset"))
    .prepare();
});

/** Null when the product has none. A colour that no reviewer gave filters nothing. */
export function reviewsOnShow(
  productId: number,
  wanted: string | null,
  paging: Paging,
): ReviewsOnShow | null {
  const groups = tallies().all({ productId });
  if (groups.length === 0) return null;

  const countOf = (passes: (group: (typeof groups)[number]) => boolean) =>
    sum(groups.filter(passes).map((group) => group.count));
  const bySkinColour = Object.keys(SWATCHES)
    .map((colour) => ({ colour, count: countOf((group) => group.skinColour === colour) }))
    .filter((tally) => tally.count > 0);
  const chosen = bySkinColour.find((tally) => tally.colour === wanted);
  const colour = chosen?.colour ?? null;

  const page = paginate(chosen?.count ?? countOf(() => true), paging, (limit, offset) =>
    newestOnShow().all({ productId, colour, limit, offset }),
  );
  const byStars = [5, 4, 3, 2, 1].map((stars) => countOf((group) => group.rating === stars));
  return { ...page, byStars, bySkinColour, skinColour: colour };
}

/** Hidden ones too, newest first. */
function reviewsWhere(condition: SQL | undefined) {
  return db
    .select({ ...shown, hidden, product: { slug: products.slug, name: products.name } })
    .from(reviews)
    .innerJoin(products, eq(products.id, reviews.productId))
    .where(condition)
    .orderBy(desc(id));
}

export function findReview(reviewId: number): ModeratedReview | undefined {
  return reviewsWhere(eq(id, reviewId)).get();
}

export function findOwnReview(userId: number, productId: number): ModeratedReview | undefined {
  return reviewsWhere(and(eq(reviews.userId, userId), eq(reviews.productId, productId))).get();
}

export function reviewsBy(userId: number): ModeratedReview[] {
  return reviewsWhere(eq(reviews.userId, userId)).all();
}

export function listReviews(status: string | null, paging: Paging): Page<ModeratedReview> {
  const where = and(
    status === "hidden" ? eq(hidden, true) : undefined,
    status === "unanswered" ? and(eq(hidden, false), eq(reply, "")) : undefined,
  );
  const total = countRows(reviews, where);
  return paginate(total, paging, (limit, offset) =>
    reviewsWhere(where).limit(limit).offset(offset).all(),
  );
}
