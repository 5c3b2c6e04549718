import { distance } from "fastest-levenshtein";
import { withoutInvisibleMarks } from "../invisible-marks";
import { fold } from "../text";
import type { Choice } from "./products";

/** Compares what people type loosely: "100 ML" is "100ml". */
export function looseKey(text: string): string {
  return withoutInvisibleMarks(text).toLowerCase().replace(/\s/g, "");
}

const numbersIn = (text: string) => text.match(/\d+/g)?.join() ?? "";

/** The letters that tell "Shade A" from "Shade B", and "X-Large" from "XX-Large". */
const lettersIn = (text: string) =>
  fold(text)
    .match(/(?<![\d'’]\s?)\b([a-z]|x+[sl]?)\b/g)
    ?.join() ?? "";

/** Whether one is likely the other with a slip of the finger. "Light" and "Night" are not. */
function isNearSpelling(a: string, b: string): boolean {
  const [one, other] = [looseKey(fold(a)), looseKey(fold(b))];
  const slips = Math.min(2, Math.floor(Math.max(one.length, other.length) / 5));
  const isAlike =
    one[0] === other[0] && numbersIn(one) === numbersIn(other) && lettersIn(a) === lettersIn(b);
  return isAlike && distance(one, other) <= slips;
}

/** A near spelling, or words or a unit added: "Rose" and "Rose petal", "500" and "500 ml". */
export function isLikelyRename(a: string, b: string): boolean {
  const [short = "", long = ""] = [fold(a), fold(b)].sort((x, y) => x.length - y.length);
  const isExtended = short.length >= 3 && long.startsWith(short);
  return isNearSpelling(a, b) || (isExtended && numbersIn(a) === numbersIn(b));
}

export function sharesAWord(a: string, b: string): boolean {
  const words = fold(b).split(/\s+/);
  return (
    looseKey(a) === looseKey(b) ||
    fold(a)
      .split(/\s+/)
      .some((word) => words.includes(word))
  );
}

/** So that a long list costs no more for each name than a short one. */
const MOST_COMPARED = 20;

/** Makes a function that finds which of these names another is likely a renaming of. */
export function lookalikesAmong(names: string[]) {
  const endsOf = (name: string) =>
    [looseKey(name).slice(0, 5), looseKey(name).slice(-5)].map((end) => end + numbersIn(name));
  const byEnd = new Map<string, string[]>();
  for (const name of names) {
    for (const end of endsOf(name))
      byEnd.set(end, [...(byEnd.get(end) ?? []).slice(1 - MOST_COMPARED), name]);
  }
  return (name: string) =>
    endsOf(name)
      .flatMap((end) => byEnd.get(end) ?? [])
      .find((other) => isLikelyRename(name, other));
}

/** The same for two choices that differ only in case, spaces or the order of their options. */
export function choiceKey(choice: Choice): string {
  const pairs = Object.entries(choice).map((pair) => pair.map(looseKey).join("\t"));
  return pairs.sort().join("\n");
}
