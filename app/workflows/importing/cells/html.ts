import { compile, type FormatCallback, type SelectorDefinition } from "html-to-text";

const LEVELS = [1, 2, 3, 4, 5, 6];

/** Control characters, which stand for a bold phrase's ends until its neighbours are known. */
const [BOLD, UNBOLD] = ["\u0002", "\u0003"];
const BOLD_ENDS = new RegExp(`[${BOLD}${UNBOLD}]`, "g");
const BOLD_PHRASE = new RegExp(`${BOLD}([^${BOLD}${UNBOLD}]*)${UNBOLD}`, "g");
const BOLD_LINE = /^\*\*([^*\n]{1,59}[^*\n.!])\*\*(:?) *$/gm;

const heading: FormatCallback = (element, walk, builder) => {
  // One # is text, so h1 and h2 both get two.
  const hashes = "#".repeat(Math.max(2, Number(element.name?.[1])));
  builder.openBlock({ leadingLineBreaks: 2 });
  walk(element.children, builder);
  builder.closeBlock({
    trailingLineBreaks: 2,
    blockTransform(words) {
      const line = words.replace(BOLD_ENDS, "").replace(/\s+/g, " ").trim();
      return line && `${hashes} ${line}`;
    },
  });
};

function converter(selectors: SelectorDefinition[]) {
  const convert = compile({
    wordwrap: false,
    limits: { maxDepth: 100, maxInputLength: 200_000 },
    formatters: { markdownHeading: heading },
    selectors: [
      { selector: "a", options: { ignoreHref: true } },
      { selector: "img", format: "skip" },
      { selector: "table", format: "dataTable", options: { uppercaseHeaderCells: false } },
      ...selectors,
    ],
  });
  return (html: string) => convert(html).replaceAll("\u00a0", " ");
}

export const htmlToText = converter([
  { selector: "ul", options: { itemPrefix: "• " } },
  ...LEVELS.map((level) => ({ selector: `h${level}`, format: "paragraph" })),
]);

const withBoldEnds = converter([
  { selector: "ul", options: { itemPrefix: "- " } },
  ...LEVELS.map((level) => ({ selector: `h${level}`, format: "markdownHeading" })),
  ...["b", "strong"].map((selector) => ({
    selector,
    format: "inlineSurround",
    options: { prefix: BOLD, suffix: UNBOLD },
  })),
]);

/** Where Markdown would show its asterisks, the phrase stays plain. */
function embolden(whole: string, phrase: string, at: number, text: string): string {
  const words = phrase.trim();
  const [before = "", after = ""] = words ? phrase.split(words) : [];
  const neighbours = (before || text.charAt(at - 1)) + (after || text.charAt(at + whole.length));
  const isClear = words && !/[\n*]/.test(words) && !/[\p{L}\p{N}*]/u.test(neighbours);
  return isClear ? `${before}**${words}**${after}` : phrase;
}

export function htmlToMarkdown(html: string): string {
  return (
    withBoldEnds(html)
      .replaceAll(UNBOLD + BOLD, "")
      .replace(BOLD_PHRASE, embolden)
      .replace(BOLD_ENDS, "")
      // Editors make a heading by putting a short line in bold.
      .replace(BOLD_LINE, "### $1$2")
      .replace(/^ (?=\d+\. )|^- *$/gm, "")
      .trimStart()
      .replace(/^#+ (product )?description:?\n/i, "")
  );
}
