import { DAY } from "../clock";
import { parseDay } from "../dates";

const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );

function monthFrom(typed: string): number {
  if (/^\d{1,2}$/.test(typed)) return Number(typed);
  return typed.length < 3 ? 0 : MONTHS.findIndex((name) => name.startsWith(typed)) + 1;
}

/**
 * Reads an expiry as packs print it, day first unless the year is, and answers with the midnight
 * that ends it. A month alone lasts to its last day. What is not a date is null.
 */
export function parseExpiry(text: string): number | null {
  const words = text.toLowerCase().replace(/^\s*exp(iry)?/, "");
  if (/[^a-z\d\s/.,:-]/.test(words)) return null;

  const parts: string[] = words.match(/\d+|[a-z]+/g) ?? [];
  const [year = "", month = "", day, extra] = /^\d{4}$/.test(parts[0] ?? "")
    ? parts
    : parts.reverse();
  if (extra || !/^(20)?\d\d$/.test(year)) return null;

  const fullYear = 2000 + (Number(year) % 100);
  const monthNumber = monthFrom(month);
  if (monthNumber < 1 || monthNumber > 12) return null;

  const lastDay = new Date(Date.UTC(fullYear, monthNumber, 0)).getUTCDate();
  const dayNumber = day === undefined ? lastDay : Number(day);
  if (!(dayNumber >= 1 && dayNumber <= lastDay)) return null;

  const date = new Date(Date.UTC(fullYear, monthNumber - 1, dayNumber));
  return parseDay(date.toISOString().slice(0, 10)) + DAY;
}
