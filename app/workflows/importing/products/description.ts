/** The headings under which a description holds what the shop has a field for. */
export const SECTION_TITLES = {
  ingredients: /^((full|all) )?(ingredients?( list)?|inci)$/i,
  directions:
    /^(how to (use|apply)( it)?|directions?( for use)?|application|usage|suggested use)$/i,
};

const levelOf = (line: string) => /^#{2,6}(?= )/.exec(line)?.[0].length ?? Infinity;
const titleOf = (line: string) => line.replace(/^#+|[:?]/g, "").trim();

/** Parts Markdown into the section with this title, less its heading, and all the rest. */
export function splitSection(markdown: string, title: RegExp) {
  const lines = markdown.split("\n");
  const start = lines.findIndex((line) => levelOf(line) < Infinity && title.test(titleOf(line)));
  if (start < 0) return undefined;

  const level = levelOf(lines[start] ?? "");
  const next = lines.findIndex((line, index) => index > start && levelOf(line) <= level);
  const [, ...section] = lines.splice(start, next < 0 ? lines.length : next - start);
  return { section: section.join("\n").trim(), rest: lines.join("\n").trim() };
}
