import { sql } from "drizzle-orm";
import { distance } from "fastest-levenshtein";
import { db } from "~/db/connection";
import { fold } from "~/lib/text";

const MOST_WORDS = 10;
/** Sorts after every letter, so it closes a range of words that share a beginning. */
const LAST_LETTER = "\u{10ffff}";

/** A word in the name counts for more than one in a label, and far more than one in the text. */
export const RELEVANCE = sql`bm25(product_search, 10, 4, 1)`;

function wordsOf(search: string): string[] {
  const words = fold(search)
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu);
  return words?.slice(0, MOST_WORDS) ?? [];
}

/** Quoted, so that nothing typed is read as FTS5 syntax. "creams" finds "cream" too. */
function phraseFor(word: string): string {
  const isPlural = word.length > 3 && word.endsWith("s");
  return isPlural ? `("${word}"* OR "${word.slice(0, -1)}")` : `"${word}"*`;
}

/** An FTS5 query for products that have a word beginning with each word typed. */
export function matchQuery(search: string): string {
  // The empty phrase matches nothing, which is right for a search of punctuation alone.
  return wordsOf(search).map(phraseFor).join(" AND ") || '""';
}

function findsAny(search: string): boolean {
  const query = matchQuery(search);
  return Boolean(db.get(sql`SELECT 1 FROM product_search WHERE product_search MATCH ${query}`));
}

/** People seldom mistype a first letter, so only the words that share it are compared. */
function closestWord(word: string): string {
  const slips = word.length <= 3 ? 1 : 2;
  const [initial = ""] = word;
  const known = db.all<{ term: string; doc: number }>(sql`
    SELECT term, doc FROM product_search_words
    WHERE term >= ${initial} AND term < ${initial + LAST_LETTER}
  `);
  const [closest] = known
    .map(({ term, doc }) => ({ term, doc, apart: distance(term, word) }))
    .filter(({ apart }) => apart <= slips)
    .sort((a, b) => a.apart - b.apart || b.doc - a.doc);
  return closest?.term ?? word;
}

/** For a search that finds nothing: the nearest spelling that finds something. */
export function suggestSearch(search: string): string | undefined {
  if (findsAny(search)) return undefined;

  const corrected = wordsOf(search)
    .map((word) => (findsAny(word) ? word : closestWord(word)))
    .join(" ");
  return findsAny(corrected) ? corrected : undefined;
}
