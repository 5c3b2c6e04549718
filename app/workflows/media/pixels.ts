import { PICTURE_WIDTHS } from "~/lib/media";
import type { Source } from "./source";

const WIDEST = Math.max(...PICTURE_WIDTHS);

/** Loaded on first use, which keeps start-up quick and an idle shop small. */
export async function loadSharp() {
  const { default: sharp } = await import("sharp");
  // No picture is read twice, and the cache would hold on to its decoder's memory.
  sharp.cache(false);
  return sharp;
}

export async function openPicture(source: Source) {
  // Phones write JPEGs with harmless flaws, which the default level would refuse.
  return (await loadSharp())(source, { failOn: "error", limitInputPixels: false });
}

/** Bare pixels, upright and at the largest size that is kept. No metadata survives this. */
export async function pixelsOf(source: Source) {
  return (await openPicture(source))
    .rotate()
    .resize({ width: WIDEST, height: WIDEST * 4, fit: "inside", withoutEnlargement: true })
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });
}
