import { z } from "zod";
import { sha256 } from "~/domain/random";
import { withoutInvisibleMarks } from "~/lib/invisible-marks";
import { parseNaira } from "~/lib/money";
import { Refusal } from "~/lib/refusal";

// A form posts every field as it was when it opened. To save only what the person changed, it
// also carries a short hash of each field's opening value.

/** Each field, or group of fields that change together, as text. */
export type Readings = Record<string, string>;

/** Browsers send every line break as CRLF, and every form is trimmed and loses its invisible marks. */
const hashOf = (text = "") =>
  sha256(withoutInvisibleMarks(text).replace(/\r\n?/g, "\n").trim()).slice(0, 8);

/** So that "6000" and "6,000" are one value. What is not a number stays as it is. */
export const asFigure = (text: string) => String(parseNaira(text) ?? text);

export const marksOf = (readings: Readings) => Object.values(readings).map(hashOf).join(".");

export interface Comparison {
  /** What the person changed, to something that the shop does not have already. */
  changed: string[];
  /** Those of them that someone else has changed too. */
  clashes: string[];
  /** For a form that goes back with its clashes, so that sending it again overrides them. */
  marks: string;
}

/** A form with no marks, from a program, is taken to have opened just now. */
export function compare(marks: unknown, typed: Readings, current: Readings): Comparison {
  const names = Object.keys(current);
  const sent = z.string().catch("").parse(marks).split(".");
  const opened = sent.length === names.length ? sent : marksOf(current).split(".");
  const openedAs = (name: string) => opened[names.indexOf(name)];

  const changed = names.filter((name) => {
    const hash = hashOf(typed[name]);
    return hash !== openedAs(name) && hash !== hashOf(current[name]);
  });
  const clashes = changed.filter((name) => hashOf(current[name]) !== openedAs(name));
  const renewed = names.map((name) =>
    clashes.includes(name) ? hashOf(current[name]) : openedAs(name),
  );
  return { changed, clashes, marks: renewed.join(".") };
}

const LONGEST_QUOTE = 80;

/** `theirs` is the other person's value, where that can be put in a few words. */
export function clashAt(field: string, label: string, theirs?: string): Refusal {
  const isQuoted = theirs !== undefined && theirs.length <= LONGEST_QUOTE;
  const what = isQuoted ? (theirs ? ` to “${theirs}”` : " to nothing") : "";
  return new Refusal(
    `Someone changed ${label}${what} after you opened this page. Save again to replace theirs with yours.`,
    { field, kind: "conflict" },
  );
}

/** What a form opens with, by field name. True is a ticked box, and a list is a group of them. */
type Values = Record<string, string | number | boolean | null | undefined | string[] | number[]>;

function asSent(value: Values[string]): string[] {
  if (value === true) return ["on"];
  return value === false || value === null || value === undefined ? [] : [value].flat().map(String);
}

/**
 * A form that is sent twice must not clash with itself over how an amount was typed. Digits that
 * start with a 0 are no amount: in a tax ID or a code, that 0 counts.
 */
const plainly = (text: string) => (/^₦?(?!0\d)[\d,.]+$/.test(text) ? asFigure(text) : text);

function readingsOf(values: Values, read = (name: string) => asSent(values[name])): Readings {
  return Object.fromEntries(
    Object.keys(values).map((name) => [name, read(name).map(plainly).sort().join()]),
  );
}

/** Adds the `opened` field, which `keepOthersChanges` reads. */
export const withOpened = <Own extends Values>(values: Own) => ({
  ...values,
  opened: marksOf(readingsOf(values)),
});

/**
 * For a form that is saved whole. Gives each field that the person left alone its value of now, and
 * answers with a refusal for each that someone else changed too.
 */
export function keepOthersChanges(
  form: FormData,
  current: Values,
  notOnForm: string[] = [],
): Refusal[] {
  const typed = readingsOf(current, (name) => form.getAll(name).map(String));
  const { changed, clashes, marks } = compare(form.get("opened"), typed, readingsOf(current));
  for (const [name, value] of Object.entries(current)) {
    if (changed.includes(name) && !notOnForm.includes(name)) continue;
    form.delete(name);
    for (const one of asSent(value)) form.append(name, one);
  }
  form.set("opened", marks);
  return clashes.map((name) => {
    const theirs = current[name];
    return clashAt(name, "this", typeof theirs === "string" ? theirs : undefined);
  });
}

/** The `opened` field of a form of lists, which `askBeforeReplacing` reads. */
export const markOfLists = (lists: object) => hashOf(JSON.stringify(lists));

/** Rows can move, so two people's changes to a list cannot be merged. The second is asked. */
export function askBeforeReplacing(form: FormData, lists: object): Refusal[] {
  const opened = form.get("opened");
  const current = markOfLists(lists);
  form.set("opened", current);
  if (!opened || opened === current) return [];

  const message =
    "Someone changed this page after you opened it. Open it again to see their changes, or save again to replace them with yours.";
  return [new Refusal(message, { kind: "conflict" })];
}
