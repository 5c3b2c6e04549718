import { withoutInvisibleMarks } from "./invisible-marks";

/** Most of what an import folds is, and needs none of the slower steps. */
const isPlain = (text: string) => !/[^ -~\n]/.test(text);

/** Lower case without accents, for comparing what people type: "Ọṣẹ Dúdú" becomes "ose dudu". */
export function fold(text: string): string {
  if (isPlain(text)) return text.toLowerCase().trim();
  return withoutInvisibleMarks(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .trim();
}

export function slugify(text: string): string {
  return fold(text)
    .replace(/['’]/g, "")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
}

/** Hausa's hooked letters and their like are letters of their own, with no accent to take off. */
const PLAIN_LETTERS: Record<string, string> = {
  ɓ: "b",
  ɗ: "d",
  ƙ: "k",
  ƴ: "y",
  ə: "e",
  ǝ: "e",
  ɛ: "e",
  ɔ: "o",
  ŋ: "n",
  ø: "o",
  æ: "ae",
  œ: "oe",
  ß: "ss",
  ʼ: "",
};

/** As `fold`, in the letters of an English keyboard: "Ƙamshi" becomes "kamshi". */
export function plainLetters(text: string): string {
  return fold(text).replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** For a new address. `slugify` itself cannot change, since released addresses are found by it. */
export function plainSlug(name: string): string {
  return slugify(plainLetters(name));
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 item", "2 items" */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** One line of at most this many characters, cut between words. */
export function shorten(text: string, longest: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  if (line.length <= longest) return line;
  return `${line.slice(0, longest - 1).replace(/ \S*$/, "")}…`;
}
