import pLimit from "p-limit";
import { recordMedia } from "~/domain/media";
import { PICTURE_WIDTHS, pictureFile, shareFile, type Picture } from "~/lib/media";
import { Refusal } from "~/lib/refusal";
import { MOST_MEGAPIXELS, mostBytes, tooLargeMessage } from "~/lib/uploads";
import { decodeApart } from "./decode-apart";
import { putMedia } from "./files";
import { loadSharp, openPicture, pixelsOf } from "./pixels";
import { identify, type Source } from "./source";

const PHOTO_FORMATS = ["jpeg", "png", "webp", "gif", "avif"];
const ADVICE = "Use a JPEG, PNG or WebP picture.";
/** Up to this, a picture is not worth starting a process for. */
const SMALL_MEGAPIXELS = 12;
const SHARE_WIDTH = 600;

/** A large progressive JPEG takes up to 300 MB to decode, however small its file. */
const inTurn = pLimit(1);

/** Stores a picture from outside. What the shop cannot take is refused in plain words. */
export async function storeImage(source: Source, alt: string): Promise<Picture> {
  const { size, key, format = "" } = await identify(source);
  if (size > mostBytes("image")) throw new Refusal(tooLargeMessage("image"));

  if (format === "heic") throw new Refusal(`HEIC photos cannot be used. ${ADVICE}`);
  if (format === "svg") throw new Refusal(`SVG drawings cannot be used. ${ADVICE}`);
  if (!PHOTO_FORMATS.includes(format)) throw new Refusal(`That file is not a picture. ${ADVICE}`);
  return storeSizes(source, key, alt);
}

/** For SVG that the shop drew itself. SVG from outside can name other files, and never gets here. */
export async function storeDrawing(svg: string, alt: string): Promise<Picture> {
  const bytes = Buffer.from(svg);
  return storeSizes(bytes, (await identify(bytes)).key, alt);
}

function refuseAsDamaged(): never {
  throw new Refusal(`That picture is damaged and cannot be read. ${ADVICE}`);
}

async function decode(source: Source) {
  const { width, height } = await (await openPicture(source)).metadata().catch(refuseAsDamaged);
  const megapixels = Math.floor((width * height) / 1_000_000);
  if (megapixels > MOST_MEGAPIXELS) {
    throw new Refusal(
      `That picture has more than ${MOST_MEGAPIXELS} megapixels. Choose a smaller one.`,
    );
  }
  return (megapixels > SMALL_MEGAPIXELS ? decodeApart : pixelsOf)(source).catch(refuseAsDamaged);
}

/** Every file that the shop keeps of a picture, by name. */
async function makeSizes(source: Source, key: string) {
  const sharp = await loadSharp();
  const { data, info } = await decode(source);
  const { width, height, channels } = info;
  const atWidth = (size: number) =>
    sharp(data, { raw: { width, height, channels } }).resize({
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

async function storeSizes(source: Source, key: string, alt: string): Promise<Picture> {
  // The turn ends before storing, so that a slow bucket holds up no other picture.
  const { files, width, height } = await inTurn(makeSizes, source, key);
  for (const [name, bytes] of files) await putMedia(name, bytes);
  recordMedia({ key, kind: "image", width, height });
  return { key, width, height, alt };
}
