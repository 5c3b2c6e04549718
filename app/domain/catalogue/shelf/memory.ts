import { eq, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { installation } from "~/db/schema";

const EDITION = "shelf-edition";
const MOST_ANSWERS = 1000;

const storedEdition = prepared(() =>
  db.select().from(installation).where(eq(installation.name, EDITION)).prepare(),
);

const answers = new Map<string, unknown>();
let answersEdition: string | undefined;

/**
 * Tells every process that the shelf has changed. The mark is random rather than counted, so that
 * an undone transaction or a restored backup cannot give two different shelves the same one.
 */
export function markShelfChanged(): void {
  const value = sql`hex(randomblob(8))`;
  db.insert(installation)
    .values({ name: EDITION, value })
    .onConflictDoUpdate({ target: installation.name, set: { value } })
    .run();
}

/** Keeps an answer until a product is next indexed. It must not depend on stock or sales. */
export function untilShelfChanges<Answer>(question: unknown[], work: () => Answer): Answer {
  const edition = storedEdition().get()?.value;
  if (edition !== answersEdition) answers.clear();
  answersEdition = edition;

  const key = JSON.stringify(question);
  const answer = answers.has(key) ? (answers.get(key) as Answer) : work();
  // The work may have asked questions of its own, and met a newer shelf on the way.
  if (edition !== answersEdition) return answer;

  // A Map keeps its order, so the first key is the one unused for longest.
  answers.delete(key);
  answers.set(key, answer);
  const [oldest = key] = answers.keys();
  if (answers.size > MOST_ANSWERS) answers.delete(oldest);
  return answer;
}
