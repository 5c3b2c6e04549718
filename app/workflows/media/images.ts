import { recordMedia } from "~/domain/media";
import { sha256 } from "~/domain/random";
import { PICTURE_WIDTHS, pictureFile, type Picture } from "~/lib/media";
import { shop } from "../shop";

/** Stores an image upright, without its metadata, as WebP at every width that pages ask for. */
export async function storeImage(bytes: Uint8Array, alt: string): Promise<Picture> {
  const { default: sharp } = await import("sharp");
  const key = sha256(bytes).slice(0, 24);

  // Decoded once, at the largest size that is kept; the other sizes are made from these pixels.
  const { data, info } = await sharp(bytes)
    .rotate()
    .resize({ width: Math.max(...PICTURE_WIDTHS), withoutEnlargement: true })
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;

  for (const size of PICTURE_WIDTHS) {
    const webp = await sharp(data, { raw: { width, height, channels } })
      .resize({ width: size, withoutEnlargement: true })
      .webp({ quality: 80, effort: 2 })
      .toBuffer();
    await shop().storage.put(pictureFile(key, size), webp, "image/webp");
  }

  recordMedia({ key, kind: "image", width, height });
  return { key, width, height, alt };
}
