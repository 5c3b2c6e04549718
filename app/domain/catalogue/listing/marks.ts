import { sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { installation } from "~/db/schema";

export const EDITION = "shelf-edition";
export const IDS_A_RANGE = 1000;

/** What is remembered of a range of products, and so what a change to one of them can spoil. */
export type Aspect = "prices" | "facets";

export const rangeOf = (productId: number) => Math.floor(productId / IDS_A_RANGE);
export const markName = (aspect: Aspect, range: number) => `${EDITION}:${aspect}:${range}`;

/** Random, so that an undone transaction or a restored backup cannot give two editions one mark. */
const setMark = prepared(() => {
  const value = sql`hex(randomblob(8))`;
  return db
    .insert(installation)
    .values({ name: sql.placeholder("name"), value })
    .onConflictDoUpdate({ target: installation.name, set: { value } })
    .prepare();
});

/** Tells every process that the listings have changed, and where. */
export function markListingsChanged(productIds: number[], aspects: Aspect[]): void {
  if (productIds.length > 0) setMark().run({ name: EDITION });
  for (const range of new Set(productIds.map(rangeOf))) {
    for (const aspect of aspects) setMark().run({ name: markName(aspect, range) });
  }
}
