import { join } from "node:path";
import { HOUR } from "~/lib/clock";
import { mediaType } from "~/lib/media";
import { Refusal } from "~/lib/refusal";
import { diskStorage, removeDrafts } from "~/services/storage/disk";
import { StorageError, type Storage } from "~/services/storage/storage";
import { log, shop } from "../shop";
import { MEDIA } from "../startup/data-folder";
import type { Source } from "./source";

/** Where media is kept when there is no bucket. */
export function localMedia(dataDir: string): Storage {
  return diskStorage(join(dataDir, MEDIA));
}

/** The operator's log gets the cause of a failure, and the person gets words that they can use. */
export async function withStorage<Result>(
  work: (storage: Storage) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(shop().storage);
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    log.error({ reason: error.message }, "Storage failed");
    throw new Refusal("The shop's file storage is not answering. Try again in a moment.", {
      kind: "unavailable",
    });
  }
}

export function putMedia(name: string, source: Source): Promise<void> {
  const type = mediaType(name);
  if (!type) throw new Error(`${name} is not the name of a media file`);
  return withStorage((storage) =>
    typeof source === "string"
      ? storage.putFile(name, source, type)
      : storage.put(name, source, type),
  );
}

/** A kill can leave half a file aside. No write takes an hour, so an older one is no one's. */
export function clearDrafts(): Promise<void> {
  return removeDrafts(join(shop().config.dataDir, MEDIA), Date.now() - HOUR);
}
