import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { recordMedia } from "~/domain/media";
import type { Picture } from "~/lib/media";
import { Refusal } from "~/lib/refusal";
import { MOST_MEGAPIXELS, mostBytes, tooLargeMessage } from "~/lib/uploads";
import { decodeApart } from "./decode-apart";
import { putMedia } from "./files";
import { makeSizes } from "./pixels";
import { identify, type Source } from "./source";

const PHOTO_FORMATS = ["jpeg", "png", "webp", "gif", "avif"];
const ADVICE = "Use a JPEG, PNG or WebP picture.";

/** A large progressive JPEG takes up to 300 MB to decode, however small its file. */
const inTurn = pLimit(1);

/** Drawings are small, and the demo's first start waits for a hundred of them. */
const onEveryCore = pLimit(availableParallelism());

/** Stores a picture from outside. What the shop cannot take is refused in plain words. */
export async function storeImage(source: Source, alt: string): Promise<Picture> {
  const { size, key, format = "" } = await identify(source);
  if (size > mostBytes("image")) throw new Refusal(tooLargeMessage("image"));

  if (format === "heic") throw new Refusal(`HEIC photos cannot be used. ${ADVICE}`);
  if (format === "svg") throw new Refusal(`SVG drawings cannot be used. ${ADVICE}`);
  if (!PHOTO_FORMATS.includes(format)) throw new Refusal(`That file is not a picture. ${ADVICE}`);
  return storeSizes(inTurn(decodeApart, source, key), key, alt);
}

/** For SVG that the shop drew itself. SVG from outside can name other files, and never gets here. */
export async function storeDrawing(svg: string, alt: string): Promise<Picture> {
  const bytes = Buffer.from(svg);
  const { key } = await identify(bytes);
  return storeSizes(onEveryCore(makeSizes, bytes, key), key, alt);
}

function refuseAsDamaged(): never {
  throw new Refusal(`That picture is damaged and cannot be read. ${ADVICE}`);
}

async function storeSizes(
  making: ReturnType<typeof makeSizes>,
  key: string,
  alt: string,
): Promise<Picture> {
  // The turn ends before storing, so that a slow bucket holds up no other picture.
  const sizes = await making.catch(refuseAsDamaged);
  if (sizes === "too large") {
    throw new Refusal(
      `That picture has more than ${MOST_MEGAPIXELS} megapixels. Choose a smaller one.`,
    );
  }

  const { files, width, height } = sizes;
  for (const [name, bytes] of files) await putMedia(name, bytes);
  recordMedia({ key, kind: "image", width, height });
  return { key, width, height, alt };
}
