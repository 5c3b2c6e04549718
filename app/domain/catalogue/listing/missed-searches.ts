import { and, desc, lt, notInArray, sql, type SQL } from "drizzle-orm";
import { db, prepared, transaction } from "~/db/connection";
import { missedSearches } from "~/db/schema";
import { DAY, now, SECOND } from "~/lib/clock";
import { findsAny } from "./search";
import { wordsOf } from "./words";

/** As many of the latest are kept as of the most asked, or a new search could never gather a count. */
const MOST_KEPT = 100;
const LIFETIME = 90 * DAY;
/** The search box searches while one types. A search that stands this long is what was meant. */
const TYPING_TIME = 30 * SECOND;
const MOST_VISITORS = 500;
const MOST_FROM_ONE = 5;

/** An email, or a phone or card number. */
const PERSONAL = /@|(\d[\s-]?){10}/;

interface Miss {
  search: string;
  /** Its letters and digits, by which a longer try at the same words is known. */
  letters: string;
  at: number;
}

/** By visitor. They wait in memory, so that a search never waits for the disk. */
const waiting = prepared(() => new Map<string, Miss[]>());

/** Call it for every search: one that finds something shows that an earlier one was half typed. */
export function noteSearch(visitor: string, search: string, isMiss: boolean): void {
  const letters = wordsOf(search).join("");
  const earlier = waiting().get(visitor) ?? [];
  const misses = earlier.filter((miss) => !letters.startsWith(miss.letters));
  const isBeingErased = misses.some((miss) => miss.letters.startsWith(letters));

  if (isMiss && letters.length > 2 && !isBeingErased && !PERSONAL.test(search)) {
    misses.push({ search: search.toLowerCase().replace(/\s+/g, " "), letters, at: now() });
  }
  waiting().delete(visitor);
  if (misses.length > 0 && waiting().size < MOST_VISITORS) {
    waiting().set(visitor, misses.slice(-MOST_FROM_ONE));
  }
}

const mostAsked = [desc(missedSearches.times), desc(missedSearches.lastAt)];

function forgetOldSearches(): void {
  const { search, lastAt } = missedSearches;
  const isPast = (order: SQL[]) =>
    notInArray(
      search,
      db
        .select({ search })
        .from(missedSearches)
        .orderBy(...order)
        .limit(MOST_KEPT),
    );
  db.delete(missedSearches)
    .where(lt(lastAt, now() - LIFETIME))
    .run();
  db.delete(missedSearches)
    .where(and(isPast(mostAsked), isPast([desc(lastAt)])))
    .run();
}

/** Stores the misses of visitors who have stopped typing. */
export function saveMissedSearches(quietFor = TYPING_TIME): void {
  const done = [...waiting()].filter(([, misses]) =>
    misses.every(({ at }) => at <= now() - quietFor),
  );
  if (done.length === 0) return;
  for (const [visitor] of done) waiting().delete(visitor);

  transaction(() => {
    for (const { search, at: lastAt } of done.flatMap(([, misses]) => misses)) {
      db.insert(missedSearches)
        .values({ search, times: 1, lastAt })
        .onConflictDoUpdate({
          target: missedSearches.search,
          set: { times: sql`times + 1`, lastAt },
        })
        .run();
    }
    forgetOldSearches();
  });
}

/** Those that still find nothing, the most asked first. */
export function listMissedSearches() {
  return db
    .select()
    .from(missedSearches)
    .orderBy(...mostAsked)
    .all()
    .filter(({ search, lastAt }) => lastAt >= now() - LIFETIME && !findsAny(search));
}

export function clearMissedSearches(): void {
  waiting().clear();
  db.delete(missedSearches).run();
}
