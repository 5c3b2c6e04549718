import { lettering, widthInEms } from "./lettering";
import { finishes } from "./palette";
import type { DrawnProduct } from "./product-art";
import { path } from "./svg";

const MOST_WORDS = 6;
const LEADING = 1.12;

/** A pack prints a long name's opening words only. */
function wordsOnPack(name: string): string[] {
  const words = name.trim().split(/\s+/);
  return words.length > MOST_WORDS ? words.slice(0, 2) : words;
}

/** Every way to break the words into at most `most` lines. */
function breakings(words: string[], most: number): string[][] {
  const whole = [words.join(" ")];
  if (most === 1) return [whole];
  const broken = words.slice(1).flatMap((_, index) => {
    const first = words.slice(0, index + 1).join(" ");
    return breakings(words.slice(index + 1), most - 1).map((rest) => [first, ...rest]);
  });
  return [whole, ...broken];
}

/** The breaking that prints largest, with a small price on each extra line. */
function fitName(name: string, { width, size, lines = 3 }: Panel) {
  const fits = breakings(wordsOnPack(name), lines).map((rows) => {
    const widest = Math.max(...rows.map((row) => widthInEms(row, "serif")));
    const fitted = Math.min(size, width / widest);
    return { rows, size: fitted, score: fitted * 0.92 ** rows.length - widest / 100 };
  });
  return fits.reduce((best, fit) => (fit.score > best.score ? fit : best));
}

interface Panel {
  /** The height of the label's middle above the ground. */
  middle: number;
  width: number;
  /** The largest size for the name. */
  size: number;
  lines?: number;
  /** The space above and below the name, in multiples of `size`. */
  gap?: number;
  radius?: number;
}

/** The brand, the name and the caption, centred on a panel of the pack. */
export function label(product: DrawnProduct, panel: Panel): string {
  const { width, radius } = panel;
  const { rows, size } = fitName(product.name, panel);
  const gap = panel.size * (panel.gap ?? 0.7);
  const small = panel.size * 0.36;
  const half = ((rows.length - 1) * LEADING * size + size * 0.72) / 2;
  const top = -panel.middle - half;
  const capitals = (text: string, scale: number, baseline: number) =>
    lettering(text.toUpperCase(), { face: "sans", size: small * scale, baseline, width, radius });
  const name = rows.map((row, index) => {
    const baseline = top + size * (0.72 + index * LEADING);
    return lettering(row, { face: "serif", size, baseline, width, radius });
  });
  const { ink } = finishes[product.art.finish];
  return (
    path(capitals(product.brand, 1, top - gap) + name.join(""), ink) +
    path(capitals(product.art.caption, 0.8, half - panel.middle + gap + small * 0.7), ink, 0.85)
  );
}
