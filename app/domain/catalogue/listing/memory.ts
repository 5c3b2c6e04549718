import { between, eq, max, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { db, prepared } from "~/db/connection";
import { installation, products } from "~/db/schema";

import { retagAfterSaleChanges } from "./index-product";
import { EDITION, IDS_A_RANGE, markName, rangeOf, type Aspect } from "./marks";

const MOST_ANSWERS = 1000;

const storedEdition = prepared(() =>
  db
    .select({
      value: installation.value,
      isOutdated: sql`EXISTS (SELECT 1 FROM products WHERE retag_at <= shop_now())`.mapWith(
        Boolean,
      ),
    })
    .from(installation)
    .where(eq(installation.name, EDITION))
    .prepare(),
);

/** Changes with any product or price. It only reads, so the importing process may ask too. */
export const catalogueEdition = () => storedEdition().get()?.value;

function currentEdition(): string | undefined {
  const stored = storedEdition().get();
  if (!stored?.isOutdated) return stored?.value;
  retagAfterSaleChanges();
  return storedEdition().get()?.value;
}

const answers = new LRUCache<string, { answer: unknown }>({ max: MOST_ANSWERS });
let answersEdition: string | undefined;

export interface IdRange {
  first: number;
  last: number;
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

/** Keeps an answer until a product or its price next changes. It must not depend on stock or orders. */
export function untilListingsChange<Answer>(question: unknown[], work: () => Answer): Answer {
  const edition = currentEdition();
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
