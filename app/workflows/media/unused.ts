import { setImmediate as letOthersIn } from "node:timers/promises";
import { writeFact, readFact } from "~/domain/installation";
import { forgetMedia, markUnusedMedia, mediaUnusedSince, namedKeys } from "~/domain/unused-media";
import { DAY, now } from "~/lib/clock";
import { PICTURE_WIDTHS, pictureFile, shareFile } from "~/lib/media";
import { isOwnBucket } from "../backup/bucket";
import { DAYS_IN_BUCKET } from "../backup/daily";
import { removeFromBucket } from "../backup/files";
import { shop } from "../shop";

/** Longer than a daily backup is kept, so that none can name a file that has gone. */
const KEPT_UNUSED = (DAYS_IN_BUCKET + 5) * DAY;

const filesOf = ({ kind, key }: { kind: string; key: string }) =>
  kind === "video"
    ? [key]
    : [...PICTURE_WIDTHS.map((one) => pictureFile(key, one)), shareFile(key)];

/** Once a day, removes the pictures and videos that nothing has named for over a month. */
export async function removeUnusedMedia(): Promise<void> {
  if (now() - Number(readFact("media-swept-at") ?? 0) < DAY) return;

  const named = new Set<string>();
  for (const keys of namedKeys()) {
    for (const key of keys) named.add(key);
    await letOthersIn();
  }
  markUnusedMedia(named);

  const { storage, offSite } = shop();
  const backups = offSite && (await isOwnBucket(offSite)) ? offSite : undefined;
  const next = () => mediaUnusedSince(now() - KEPT_UNUSED);
  for (let unused = next(); unused; unused = next()) {
    for (const name of filesOf(unused)) {
      await storage.remove(name);
      if (backups) await removeFromBucket(backups, name);
    }
    forgetMedia(unused.key);
  }
  writeFact("media-swept-at", String(now()));
}
