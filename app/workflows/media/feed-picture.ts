import { buffer } from "node:stream/consumers";
import pLimit from "p-limit";
import { pictureFile } from "~/lib/media";
import { Refusal } from "~/lib/refusal";
import { withStorage } from "./files";
import { makeFeedPicture } from "./pixels";

const MOST_WAITING = 100;

/** One at a time, so that a crawler cannot take both cores. */
const inTurn = pLimit(1);

export async function feedPicture(key: string): Promise<Buffer | undefined> {
  if (inTurn.pendingCount >= MOST_WAITING) {
    throw new Refusal("Too many pictures are being asked for", { kind: "throttled" });
  }
  return inTurn(async () => {
    const file = await withStorage((storage) => storage.get(pictureFile(key, 1200)));
    return file ? makeFeedPicture(await buffer(file.body)) : undefined;
  });
}
