import { buffer } from "node:stream/consumers";
import { SetupError } from "~/lib/config";
import { mediaType } from "~/lib/media";
import { checkStorage } from "~/services/storage/check";
import { StorageError, type Storage } from "~/services/storage/storage";
import { shop } from "../shop";
import { localMedia } from "./files";

/** A file leaves the disk only once the bucket holds all of it, so this is safe to run again. */
async function moveFile(name: string, from: Storage, to: Storage): Promise<boolean> {
  const type = mediaType(name);
  const file = type && (await from.get(name));
  if (!file) return false;

  await to.put(name, await buffer(file.body), type);
  if ((await to.sizeOf(name)) !== file.size) {
    throw new StorageError(to.place, `${name} did not arrive whole`);
  }
  await from.remove(name);
  return true;
}

/** Moves the pictures and videos on local disk to the bucket, and answers how many files moved. */
export async function moveMediaToBucket(): Promise<number> {
  const { config, storage } = shop();
  if (!config.s3) throw new SetupError("There is no bucket to move to: set S3_BUCKET first");

  const disk = localMedia(config.dataDir);
  let moved = 0;
  try {
    await checkStorage(storage);
    for await (const { name } of disk.list()) {
      if (await moveFile(name, disk, storage)) moved += 1;
    }
    return moved;
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    throw new SetupError(`${error.message}\nFiles moved: ${moved}. Run it again to move the rest.`);
  }
}
