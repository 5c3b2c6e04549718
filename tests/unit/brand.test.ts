import { readFileSync } from "node:fs";
import { colord } from "colord";
import fc from "fast-check";
import { create } from "fontkit";
import { expect, test } from "vitest";
import { DEFAULT_BRAND } from "~/lib/brand/brand";
import { contrastProblem, paletteOf } from "~/lib/brand/palette";

const channel = fc.nat(255);
const colour = fc.record({ r: channel, g: channel, b: channel }).map((rgb) => colord(rgb).toHex());

function takeAdvice(colours) {
  const taken = { ...colours };
  for (const field of ["background", "accent"]) {
    const problem = contrastProblem(taken);
    if (problem?.field === field) taken[field] = problem.message.match(/#[\da-f]{6}/)[0];
  }
  return taken;
}

test("the standard colours pass", () => {
  expect(contrastProblem(DEFAULT_BRAND)).toBeUndefined();
});

test("whatever colours are tried, the shades suggested pass and keep all text readable", () => {
  fc.assert(
    fc.property(fc.record({ accent: colour, background: colour }), (tried) => {
      const colours = takeAdvice(tried);
      expect(contrastProblem(colours)).toBeUndefined();

      const palette = paletteOf(colours);
      for (const ground of [palette.ground, palette.surface, palette.sand, "#fff"]) {
        for (const text of [palette.ink, palette.muted, palette.accent]) {
          expect(colord(text).contrast(ground)).toBeGreaterThanOrEqual(4.5);
        }
        expect(colord(palette.edge).contrast(ground)).toBeGreaterThanOrEqual(3);
      }
      expect(colord(palette["accent-deep"]).contrast("#fff")).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 16, numRuns: 300 },
  );
});

const FONTS = readFileSync("app/styles/fonts.css", "utf8").match(/[\w-]+\.woff2/g);

test.each(FONTS)("%s has ₦, and the letters of Yoruba and Igbo", (file) => {
  const font = create(readFileSync(`app/styles/fonts/${file}`));
  const letters = [..."₦ẸẹỌọṢṣỊịỤụṄṅŃńÀàÉé\u0300\u0301"];
  expect(letters.filter((letter) => !font.hasGlyphForCodePoint(letter.codePointAt(0)))).toEqual([]);
});

test.each(FONTS)("%s puts a tone mark over its letter, and not after it", (file) => {
  const font = create(readFileSync(`app/styles/fonts/${file}`));
  for (const letter of "ẹọẸỌ") {
    const { glyphs, positions } = font.layout(`${letter}\u0300`);
    const { minX, maxX } = glyphs.at(-1).bbox;
    const middle = positions[0].xAdvance + positions.at(-1).xOffset + (minX + maxX) / 2;
    expect(Math.abs(middle / positions[0].xAdvance - 0.5)).toBeLessThan(0.25);
  }
});
