import MarkdownIt, { type StateCore, type Token } from "markdown-it";
import { localPath } from "./local-path";

// Only what no one types by accident, so that plain text reads as it was typed. Everything else,
// HTML included, is shown as text.
const markdown = new MarkdownIt("zero", { breaks: true }).enable([
  "heading",
  "list",
  "newline",
  "emphasis",
  "link",
]);

markdown.validateLink = (url) => /^(https?:\/\/|mailto:|tel:)/i.test(url) || localPath(url) === url;

/** "# 1 best seller" and "# 5,000" are no headings. */
function keepSingleHashes({ tokens }: StateCore): void {
  tokens.forEach((token, index) => {
    if (!token.type.startsWith("heading") || token.markup !== "#") return;
    token.tag = "p";
    const words = tokens[index + 1];
    if (token.nesting === 1 && words) words.content = `# ${words.content}`;
  });
}

/** A page's own title is its h1, so the text starts at h2 however many #s it has. */
function rankHeadings({ tokens }: StateCore): void {
  const headings = tokens.filter(({ tag }) => /^h\d$/.test(tag));
  const top = headings[0]?.tag ?? "";
  for (const heading of headings) heading.tag = heading.tag > top ? "h3" : "h2";
}

/** Steps that are numbered 1, 2, 4 keep their numbers. */
function keepNumbers({ tokens }: StateCore): void {
  for (const token of tokens) {
    if (token.type === "list_item_open" && token.info) token.attrSet("value", token.info);
  }
}

/** Ingredient lists mark organic ones with a *, and handles hold a _. */
function keepSingleMarks({ tokens }: StateCore): void {
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    if (!["*", "_", "__"].includes(token.markup)) continue;
    Object.assign(token, { type: "text", content: token.markup });
  }
}

markdown.core.ruler.after("block", "hashes", keepSingleHashes);
markdown.core.ruler.push("headings", rankHeadings);
markdown.core.ruler.push("numbers", keepNumbers);
markdown.core.ruler.push("marks", keepSingleMarks);

/** Safe to put in a page. */
export function markdownToHtml(text: string): string {
  return markdown.render(text);
}

function wordsOf({ children }: Token): string {
  return (children ?? []).map(({ type, content }) => (/break/.test(type) ? " " : content)).join("");
}

/** The words of each paragraph and list item, without the headings. */
export function plainParagraphs(text: string): string[] {
  const tokens = markdown.parse(text, {});
  return tokens
    .filter(({ type }, index) => type === "inline" && !tokens[index - 1]?.tag.startsWith("h"))
    .map(wordsOf);
}
