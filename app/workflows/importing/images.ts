import { attachImage, failImage, nextImage, wakeImageJob } from "~/domain/importing/images";
import { SECOND } from "~/lib/clock";
import { Refusal } from "~/lib/refusal";
import { mostBytes } from "~/lib/uploads";
import { download, PUBLIC_INTERNET } from "~/services/download";
import { storeImage } from "../media/images";

const LIMITS = { bytes: mostBytes("image"), milliseconds: 20 * SECOND };

/** A bad address or picture is reported. Trouble with the shop's own storage is thrown, for a retry. */
export async function fetchNextImage(network = PUBLIC_INTERNET): Promise<void> {
  const image = nextImage();
  if (!image) return;
  try {
    attachImage(image, await storeImage(await download(image.url, LIMITS, network), ""));
  } catch (error) {
    if (!(error instanceof Refusal) || error.kind === "unavailable") throw error;
    failImage(image, error.message);
  }
  wakeImageJob();
}
