import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { SECOND } from "~/lib/clock";
import { mediaType } from "~/lib/media";
import { seal, unseal } from "~/services/seal";
import { readSecretsKey, writeSecretsKey } from "../connections/store";
import { localMedia } from "../media/files";
import type { OffSite } from "../shop";
import { MEDIA } from "../startup/data-folder";
import { filesIn, IN_BUCKET, readText } from "./bucket";

// What a shop needs besides its database: the media on its disk, and the key to its secrets.

const AT_ONCE = 8;

const inBucket = (name: string) => IN_BUCKET.media + name;

async function mediaInBucket({ storage }: OffSite): Promise<string[]> {
  const files = await filesIn(storage, IN_BUCKET.media);
  return files.map(({ name }) => name.slice(IN_BUCKET.media.length)).filter(mediaType);
}

/** Makes a function that sends whatever the bucket does not have yet. A media file never changes. */
export function fileSender(offSite: OffSite, dataDir: string) {
  const { storage, settings } = offSite;
  const folder = join(dataDir, MEDIA);
  let sent: Set<string> | undefined;
  let sentKey: string | undefined;
  let listedAt = 0;
  let { freshStarts } = offSite;

  async function sendMedia(signal: AbortSignal): Promise<void> {
    const changedAt = (await stat(folder).catch(() => undefined))?.mtimeMs ?? -Infinity;
    // A folder's time is coarse, so a change near the last listing may have come after it.
    if (changedAt < listedAt - 2 * SECOND) return;

    const startedAt = Date.now();
    const known = sent ?? new Set(await mediaInBucket(offSite));
    const names = await readdir(folder);
    sent = new Set(names.filter((name) => known.has(name)));
    for (const name of names) {
      const type = mediaType(name);
      if (signal.aborted) return;
      if (!type || sent.has(name)) continue;
      await storage.putFile(inBucket(name), join(folder, name), type);
      sent.add(name);
    }
    listedAt = startedAt;
  }

  return async (signal: AbortSignal): Promise<void> => {
    if (freshStarts !== offSite.freshStarts) {
      [sent, sentKey, listedAt, freshStarts] = [undefined, undefined, 0, offSite.freshStarts];
    }
    const key = readSecretsKey(dataDir);
    if (key && key !== sentKey) {
      const sealed = Buffer.from(seal(key, settings.secretAccessKey));
      await storage.put(IN_BUCKET.secretsKey, sealed, "text/plain");
      sentKey = key;
    }
    await sendMedia(signal);
  };
}

/** Adds what the data folder lacks and changes nothing else, so it is safe to run again. */
export async function fetchFiles(offSite: OffSite, dataDir: string): Promise<void> {
  const { storage, settings } = offSite;
  const sealed = await readText(storage, IN_BUCKET.secretsKey);
  const key = sealed && unseal(sealed, settings.secretAccessKey);
  if (key && !readSecretsKey(dataDir)) writeSecretsKey(dataDir, key);

  const disk = localMedia(dataDir);
  const waiting = (await mediaInBucket(offSite)).values();
  async function fetchInTurn(): Promise<void> {
    for (const name of waiting) {
      const file = (await disk.sizeOf(name)) === undefined && (await storage.get(inBucket(name)));
      if (file) await disk.put(name, await buffer(file.body), mediaType(name) ?? "");
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn));
}

export async function removeFromBucket({ storage }: OffSite, name: string): Promise<void> {
  await storage.remove(inBucket(name));
}
