import { plainLetters } from "~/lib/text";

// The index and a search are cut into words by the same rule, so they cannot disagree.

const APOSTROPHES = /['’]/g;
/** The dots of "E.L.M." */
const BETWEEN_INITIALS = /(?<=\b[a-z])\.(?=[a-z]\b)/g;

const cut = (plain: string): string[] =>
  plain.replace(BETWEEN_INITIALS, "").match(/\p{L}+|\p{N}+/gu) ?? [];

/** Letters and digits part, so "SPF50" and "spf 50" are the same two words. */
export const wordsOf = (text: string) => cut(plainLetters(text).replace(APOSTROPHES, ""));

/** With the parts around an apostrophe, so that "oreal" finds "L'Oréal" as "loreal" does. */
export function indexedWords(...texts: string[]): string {
  const plain = plainLetters(texts.join(" ")).replaceAll("&", " and ");
  const parts = plain.match(/(?<=\p{L}['’])\p{L}{3,}/gu) ?? [];
  return [...cut(plain.replace(APOSTROPHES, "")), ...parts].join(" ");
}

/** Each word run into the next: "Lip Gloss" gives "lipgloss". Two numbers would make a third. */
export function compoundsOf(words: string[]): (string | undefined)[] {
  return words.slice(1).map((word, at) => {
    const before = words[at] ?? "";
    return isNumber(before) && isNumber(word) ? undefined : before + word;
  });
}

export const isNumber = (word: string) => /^\p{N}/u.test(word);
