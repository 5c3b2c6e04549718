import { sql } from "drizzle-orm";
import { distance } from "fastest-levenshtein";
import { stemmer } from "stemmer";
import { db } from "~/db/connection";
import { compoundsOf, isNumber, wordsOf } from "./words";

const MOST_WORDS = 12;
/** Sorts after every letter, so it closes a range of words that share a beginning. */
const LAST_LETTER = "\u{10ffff}";
/** A shorter stem begins too many other words. */
const SHORTEST_STEM = 3;

/** Products with a word in their name come first. One in a label counts more than one in the text. */
export const RELEVANCE = sql`bm25(product_search, 1, 0, 0, 0) = 0, bm25(product_search, 10, 4, 1, 2)`;

/** "and" is left out, since the shop may have written "&". */
function wordsAsked(search: string): string[] {
  const words = wordsOf(search);
  const telling = words.filter((word) => word !== "and");
  return (telling.length > 0 ? telling : words).slice(0, MOST_WORDS);
}

/**
 * A word, and how its other forms begin: "brushes" gives "brush", and "babies" "babi" and "baby".
 * FTS5's own Porter tokenizer would keep only stems, which a half-typed "lighteni" does not begin.
 */
function beginningsOf(word: string): string[] {
  // The stemmer knows "-izer" but not "-iser", and cuts "eyes" down to "ey".
  const stem = stemmer(word.replace(/(?<=.{4})is(?=e|ing)/, "iz"));
  const forms =
    stem.length < SHORTEST_STEM ? [word.replace(/s$/, "")] : [stem, stem.replace(/i$/, "y")];
  return [...new Set([word, ...forms.filter(({ length }) => length >= SHORTEST_STEM)])];
}

/** Quoted, so that nothing typed is read as FTS5 syntax. */
function phrasesFor(word: string, isLast: boolean): string[] {
  // "50 ml" does not mean 500 ml, but "spf 5" may be half typed.
  if (isNumber(word)) return isLast ? [`"${word}"`, `"${word}"*`] : [`"${word}"`];
  return beginningsOf(word).map((beginning) => `"${beginning}"*`);
}

/** Its stem lets "anti ageing" find "Anti-Aging". */
function phraseForCompound(compound: string): string {
  if (/\p{N}/u.test(compound)) return `"${compound}"`;
  const stem = stemmer(compound);
  return `"${stem.length > SHORTEST_STEM && compound.startsWith(stem) ? stem : compound}"*`;
}

/** An FTS5 query for products that have each word typed, alone or run into its neighbour. */
export function matchQuery(search: string): string {
  const words = wordsAsked(search);
  const compounds = compoundsOf(words);
  const terms = words.map((word, at) => {
    const joined = [compounds[at - 1], compounds[at]].flatMap((compound) =>
      compound ? phraseForCompound(compound) : [],
    );
    return `(${[...phrasesFor(word, at === words.length - 1), ...joined].join(" OR ")})`;
  });
  // The empty phrase matches nothing, which is right for a search of punctuation alone.
  return terms.join(" AND ") || '""';
}

export function findsAny(search: string): boolean {
  const query = matchQuery(search);
  return Boolean(db.get(sql`SELECT 1 FROM product_search WHERE product_search MATCH ${query}`));
}

/** People seldom mistype a first letter, so only the words that share it are compared. */
function closestWord(word: string): string {
  const slips = word.length <= 3 ? 1 : 2;
  const [initial = ""] = word;
  const known = db.all<{ term: string; doc: number }>(sql`
    SELECT term, sum(doc) AS doc FROM product_search_words
    WHERE term >= ${initial} AND term < ${initial + LAST_LETTER} AND col <> 'compounds'
    GROUP BY term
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

  const corrected = wordsAsked(search)
    .map((word) => (findsAny(word) ? word : closestWord(word)))
    .join(" ");
  return findsAny(corrected) ? corrected : undefined;
}
