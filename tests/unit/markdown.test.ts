import fc from "fast-check";
import { JSDOM } from "jsdom";
import { expect, test } from "vitest";
import { markdownToHtml, plainParagraphs } from "~/lib/markdown";

const parse = (text) => JSDOM.fragment(markdownToHtml(text));
const html = (text) => markdownToHtml(text).replaceAll("\n", "");

test("headings, lists, bold words and links are kept", () => {
  expect(
    html("### Why\nIt is **rich**.\n\n#### Steps\n1. Wash\n3. Dry\n\n- [Soap](/product/soap)"),
  ).toBe(
    "<h2>Why</h2><p>It is <strong>rich</strong>.</p><h3>Steps</h3>" +
      '<ol><li value="1">Wash</li><li value="3">Dry</li></ol>' +
      '<ul><li><a href="/product/soap">Soap</a></li></ul>',
  );
});

test.each([
  "Shea*, cocoa* and aloe. *Organic",
  "*Certified organic*",
  "Follow @glow_by_sample_ and __us__",
  "#5,000 only",
  "# 1 best seller",
  "Use <b>twice</b> a day &amp; rinse",
  "> 95% natural\nRinse well\n===",
  "`Soft` skin \\o/ ~~ever~~",
  "• Vegan\n• Light",
])("plain text reads as it was typed: %j", (text) => {
  const page = parse(text);
  expect(page.textContent.trim()).toBe(text);
  expect([...page.querySelectorAll("*:not(p, br)")]).toEqual([]);
});

test("no text can put anything but the few known tags and safe links in a page", () => {
  const pieces = ["<script>", "<img src=x onerror=a>", '"', "[a](", "![a](", ")", "javascript:a()"];
  const more = [
    "//a.example",
    "data:text/html,a",
    "/a",
    "**",
    "## ",
    "- ",
    "1. ",
    "\n",
    " ",
    "<",
    ">",
  ];
  const texts = fc.string({ unit: fc.constantFrom(...pieces, ...more), maxLength: 12 });
  fc.assert(
    fc.property(texts, (text) => {
      for (const element of parse(text).querySelectorAll("*")) {
        expect(element.tagName).toMatch(/^(P|BR|H2|H3|UL|OL|LI|STRONG|A)$/);
        expect(element.getAttributeNames().join()).toMatch(/^(href|value|start|href,title)?$/);
        expect(element.getAttribute("href") ?? "/").toMatch(/^(\/(?!\/)|$)/);
      }
    }),
    { seed: 16, numRuns: 400 },
  );
});

test("search engines get the words without their marks", () => {
  expect(plainParagraphs("## About\nA **rich**\ncream*.\n\n- [Vegan](/a)")).toEqual([
    "A rich cream*.",
    "Vegan",
  ]);
});
