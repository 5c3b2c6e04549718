import { recordMedia } from "~/domain/media";
import { sha256 } from "~/domain/random";
import { PICTURE_WIDTHS, pictureFile, shareFile, type Picture } from "~/lib/media";
import { Refusal } from "~/lib/refusal";
import { MOST_MEGAPIXELS, mostBytes, tooLargeMessage } from "~/lib/uploads";
import { putMedia } from "./files";
import { formatOf } from "./formats";

const PHOTO_FORMATS = ["jpeg", "png", "webp", "gif", "avif"];
const ADVICE = "Use a JPEG, PNG or WebP picture.";
const WIDEST = Math.max(...PICTURE_WIDTHS);
const SHARE_WIDTH = 600;

/** Loaded on first use, which keeps start-up quick and an idle shop small. */
const loadSharp = async () => (await import("sharp")).default;

/** Stores a picture from outside. What the shop cannot take is refused in plain words. */
export async function storeImage(bytes: Uint8Array, alt: string): Promise<Picture> {
  if (bytes.length > mostBytes("image")) throw new Refusal(tooLargeMessage("image"));

  const format = formatOf(bytes) ?? "";
  if (format === "heic") throw new Refusal(`HEIC photos cannot be used. ${ADVICE}`);
  if (format === "svg") throw new Refusal(`SVG drawings cannot be used. ${ADVICE}`);
  if (!PHOTO_FORMATS.includes(format)) throw new Refusal(`That file is not a picture. ${ADVICE}`);
  return storeSizes(bytes, alt);
}

/** For SVG that the shop drew itself. SVG from outside can name other files, and never gets here. */
export function storeDrawing(svg: string, alt: string): Promise<Picture> {
  return storeSizes(Buffer.from(svg), alt);
}

function refuseAsDamaged(): never {
  throw new Refusal(`That picture is damaged and cannot be read. ${ADVICE}`);
}

/** Bare pixels, upright and at the largest size that is kept. No metadata survives this. */
async function decode(bytes: Uint8Array) {
  const sharp = await loadSharp();
  // Phones write JPEGs with harmless flaws, which the default level would refuse.
  const image = sharp(bytes, { failOn: "error", limitInputPixels: false });

  const { width, height } = await image.metadata().catch(refuseAsDamaged);
  if (width * height > MOST_MEGAPIXELS * 1_000_000) {
    throw new Refusal(
      `That picture has more than ${MOST_MEGAPIXELS} megapixels. Choose a smaller one.`,
    );
  }

  return image
    .rotate()
    .resize({ width: WIDEST, height: WIDEST * 4, fit: "inside", withoutEnlargement: true })
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(refuseAsDamaged);
}

async function storeSizes(bytes: Uint8Array, alt: string): Promise<Picture> {
  const sharp = await loadSharp();
  const key = sha256(bytes).slice(0, 24);
  const { data, info } = await decode(bytes);
  const { width, height, channels } = info;
  const atWidth = (size: number) =>
    sharp(data, { raw: { width, height, channels } }).resize({
      width: size,
      withoutEnlargement: true,
    });

  for (const size of PICTURE_WIDTHS) {
    const webp = atWidth(size).webp({ quality: 75, effort: 2 });
    await putMedia(pictureFile(key, size), await webp.toBuffer());
  }
  const jpeg = atWidth(SHARE_WIDTH).flatten({ background: "white" }).jpeg({ quality: 80 });
  await putMedia(shareFile(key), await jpeg.toBuffer());

  recordMedia({ key, kind: "image", width, height });
  return { key, width, height, alt };
}
