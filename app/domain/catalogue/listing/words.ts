import { plainLetters } from "~/lib/text";

// The index and a search are cut into words by the same rule, so they cannot disagree.

/** The dots of "E.L.M." */
const BETWEEN_INITIALS = /\.(?<=\b[a-z]\.)(?=[a-z]\b)/g;

/** Ready to be cut at spaces and punctuation. "SPF50" and "spf 50" become the same two words. */
function spaced(plain: string): string {
  return (
    plain
      .replace(/['’]/g, "")
      .replace(BETWEEN_INITIALS, "")
      .replace(/\d+/g, " $& ")
      // FTS5 would take an emoji that is newer than its tables for a letter.
      .replace(/[^ -~]+/g, (others) => others.replace(/[^\p{L}\p{N}]/gu, " "))
  );
}

export function wordsOf(text: string): string[] {
  return spaced(plainLetters(text)).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** For FTS5 to cut. What follows an apostrophe is added, so that "oreal" finds "L'Oréal". */
export function indexedWords(...texts: string[]): string {
  const plain = plainLetters(texts.join(" ")).replaceAll("&", " and ");
  const parts = plain.match(/['’]\p{L}{3,}/gu) ?? [];
  return spaced([plain, ...parts].join(" "));
}

/** Each word run into the next: "Lip Gloss" gives "lipgloss". Two numbers would make a third. */
export function compoundsOf(words: string[]): (string | undefined)[] {
  return words.slice(1).map((word, at) => {
    const before = words[at] ?? "";
    return isNumber(before) && isNumber(word) ? undefined : before + word;
  });
}

export const isNumber = (word: string) => /^\p{N}/u.test(word);
