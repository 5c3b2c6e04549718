import { between, eq, max, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { db, prepared } from "~/db/connection";
import { installation, products } from "~/db/schema";

const EDITION = "shelf-edition";
const MOST_ANSWERS = 1000;
const IDS_A_RANGE = 1000;

const storedEdition = prepared(() =>
  db.select().from(installation).where(eq(installation.name, EDITION)).prepare(),
);

const answers = new LRUCache<string, { answer: unknown }>({ max: MOST_ANSWERS });
let answersEdition: string | undefined;

/** What is remembered of a range of products, and so what a change to one of them can spoil. */
type Aspect = "prices" | "facets";

export interface IdRange {
  first: number;
  last: number;
}

const rangeOf = (productId: number) => Math.floor(productId / IDS_A_RANGE);
const markName = (aspect: Aspect, range: number) => `${EDITION}:${aspect}:${range}`;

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
  setMark().run({ name: EDITION });
  for (const range of new Set(productIds.map(rangeOf))) {
    for (const aspect of aspects) setMark().run({ name: markName(aspect, range) });
  }
}

const rangeMarks = prepared(() =>
  db
    .select()
    .from(installation)
    .where(between(installation.name, `${EDITION}:`, `${EDITION};`))
    .prepare(),
);
const lastProduct = prepared(() =>
  db
    .select({ id: max(products.id) })
    .from(products)
    .prepare(),
);

/**
 * Makes a function that reads the whole catalogue by ranges of ids, and after a change reads again
 * only the ranges that it touched. An import changes it many times a second.
 */
export function byRange<Part>(aspect: Aspect, read: (ids: IdRange) => Part): () => Part[] {
  const remembered = prepared((): { mark: string | undefined; part: Part }[] => []);
  return () => {
    const marks = new Map(
      rangeMarks()
        .all()
        .map(({ name, value }) => [name, value]),
    );
    const length = rangeOf(lastProduct().get()?.id ?? 0) + 1;

    return Array.from({ length }, (_, range) => {
      const mark = marks.get(markName(aspect, range));
      const known = remembered()[range];
      if (known && known.mark === mark) return known.part;

      const part = read({ first: range * IDS_A_RANGE, last: (range + 1) * IDS_A_RANGE - 1 });
      remembered()[range] = { mark, part };
      return part;
    });
  };
}

/** Keeps an answer until a product is next indexed. It must not depend on stock or sales. */
export function untilListingsChange<Answer>(question: unknown[], work: () => Answer): Answer {
  const edition = storedEdition().get()?.value;
  if (edition !== answersEdition) answers.clear();
  answersEdition = edition;

  const key = JSON.stringify(question);
  const known = answers.get(key);
  if (known) return known.answer as Answer;

  const answer = work();
  // The work may have asked questions of its own, and met a newer edition on the way.
  if (edition === answersEdition) answers.set(key, { answer });
  return answer;
}
