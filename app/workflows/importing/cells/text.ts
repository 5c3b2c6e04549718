import escapeHtml from "escape-html";
import { htmlToMarkdown, htmlToText } from "./html";

// Each way of reading a cell stands beside the way that the export writes it.

const BLOCKS = "p|br|div|ul|ol|li|h[1-6]|table|pre|blockquote";
const INLINE = "a|b|i|u|em|strong|span|font|img|meta|style|script|iframe|sup";
const BLOCK_TAG = new RegExp(`<(${BLOCKS})[\\s/>]`, "i");
const MARKUP = new RegExp(
  `</?(${BLOCKS}|${INLINE})(\\s[^<>]*)?/?>|&(#x?[\\da-f]+|[a-z]{2,8});`,
  "i",
);

function readMarkup(cell: string, convert: (html: string) => string): string {
  if (!MARKUP.test(cell)) return cell;
  // Text with only a bold word or two still means its line breaks.
  const html = BLOCK_TAG.test(cell) ? cell : cell.replaceAll("\n", "<br>");
  if (html.startsWith("<pre>")) return htmlToText(html).trim();
  return convert(html)
    .replace(/\n\s*\n/g, "\n\n")
    .trim();
}

export const readProse = (cell: string) => readMarkup(cell, htmlToText);

export const readMarkdown = (cell: string) => readMarkup(cell, htmlToMarkdown);

const SHORTCODE = /\[\/?([a-z][\w-]{0,60})(\s[^[\]]{0,2000})?\]/g;

/** WooCommerce writes a line break as a backslash and an n, and leaves in its page builder's [tags]. */
export function readWordPress(cell: string): string {
  const closed = new Set(cell.match(/(?<=\[\/)[\w-]{1,61}(?=\])/g));
  const text = cell.replace(/\n?\\n/g, "\n");
  const bare = text.replace(SHORTCODE, (tag, name: string, settings = "") =>
    name.includes("_") || settings.includes("=") || closed.has(name) ? "\n" : tag,
  );
  return bare === text ? text : bare.replace(/\n{3,}/g, "\n\n").trim();
}

export function writeProse(text: string): string {
  return MARKUP.test(text) ? `<pre>${escapeHtml(text)}</pre>` : text;
}

const FORMULA_GUARD = /^'(?='*[=+\-@＝＋－＠])/;

/** Exports put an apostrophe before what a spreadsheet would run as a formula. */
export const readGuarded = (cell: string) => cell.replace(FORMULA_GUARD, "");

export const writeGuarded = (text: string) => (FORMULA_GUARD.test(text) ? `'${text}` : text);

export const readCode = (cell: string) => cell.replace(/^'|^="(.*)"$/, "$1");

/** Excel would turn 0017 into 17, 90.750 into 90.75 and 3-4 into a date. */
export function writeCode(code: string): string {
  const isAtRisk = /^'|^[\d.][\d.,/: eE+-]*$/.test(code) && !/^[1-9]\d{0,10}$/.test(code);
  return isAtRisk ? `'${code}` : code;
}

/** Parted by commas, except for "\," and the decimal comma of "1,5 l". */
export function readList(cell: string): string[] {
  const values = cell.split(/(?<![\\\d]),|(?<=\d),(?!\d)/);
  return values.map((value) => value.replaceAll("\\,", ",").trim()).filter(Boolean);
}

export function writeList(values: string[]): string {
  // A space keeps a value's last backslash from escaping the comma after it.
  const escaped = values.map((value) => value.replaceAll(",", "\\,").replace(/\\$/, "\\ "));
  return escaped.join(", ").trim();
}
