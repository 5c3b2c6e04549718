import { PICTURE_WIDTHS, pictureFile, SHARE_WIDTH, shareFile } from "~/lib/media";
import { MOST_MEGAPIXELS } from "~/lib/uploads";
import type { Source } from "./source";

const WIDEST = Math.max(...PICTURE_WIDTHS);
/** What an iPhone asks for its home screen. Browsers scale it down for their tabs. */
const ICON_SIDE = 192;
const FEED_SIDE = 1000;

/** Loaded on first use, which keeps start-up quick and an idle shop small. */
async function loadSharp() {
  const { default: sharp } = await import("sharp");
  // No picture is read twice, and the cache would hold on to its decoder's memory.
  sharp.cache(false);
  return sharp;
}

/** Bare pixels, upright and at the largest size that is kept. No metadata survives this. */
async function pixelsOf(source: Source) {
  // Phones write JPEGs with harmless flaws, which the default level would refuse.
  const picture = (await loadSharp())(source, { failOn: "error", limitInputPixels: false });
  const { width, height } = await picture.metadata();
  if (Math.floor((width * height) / 1_000_000) > MOST_MEGAPIXELS) return "too large";

  return picture
    .rotate()
    .resize({ width: WIDEST, height: WIDEST * 4, fit: "inside", withoutEnlargement: true })
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });
}

/** Every file that the shop keeps of a picture, by name. Throws if the picture cannot be read. */
export async function makeSizes(source: Source, key: string) {
  const pixels = await pixelsOf(source);
  if (pixels === "too large") return pixels;

  const sharp = await loadSharp();
  const { width, height, channels } = pixels.info;
  const atWidth = (size: number) =>
    sharp(pixels.data, { raw: { width, height, channels } }).resize({
      width: size,
      withoutEnlargement: true,
    });

  const files = new Map<string, Buffer>();
  for (const size of PICTURE_WIDTHS) {
    const webp = atWidth(size).webp({ quality: 75, effort: 2 });
    files.set(pictureFile(key, size), await webp.toBuffer());
  }
  const jpeg = atWidth(SHARE_WIDTH).flatten({ background: "white" }).jpeg({ quality: 80 });
  files.set(shareFile(key), await jpeg.toBuffer());
  return { files, width, height };
}

/** A stored picture, whole, in a square. */
async function squared(picture: Buffer, side: number) {
  const sharp = await loadSharp();
  return sharp(picture)
    .resize(side, side, { fit: "contain", background: "white" })
    .flatten({ background: "white" });
}

export async function makeIcon(picture: Buffer): Promise<Buffer> {
  return (await squared(picture, ICON_SIDE)).png({ palette: true }).toBuffer();
}

export async function makeFeedPicture(picture: Buffer): Promise<Buffer> {
  return (await squared(picture, FEED_SIDE)).jpeg({ quality: 80 }).toBuffer();
}
