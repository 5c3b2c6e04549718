import { join } from "node:path";
import { text } from "node:stream/consumers";
import { secret } from "~/domain/installation";
import { sha256 } from "~/domain/random";
import { now, SECOND } from "~/lib/clock";
import { SetupError, type Config } from "~/lib/config";
import { checkBucket } from "~/services/storage/check";
import { s3Storage } from "~/services/storage/s3";
import type { ListedFile, Storage } from "~/services/storage/storage";
import type { OffSite } from "../shop";
import { pack } from "./archive";
import { withCheckedCopy } from "./back-up";

/** What the backup bucket holds. */
export const IN_BUCKET = {
  /** Which shop the backups are of. */
  owner: "shop-id.txt",
  /** The newest archive of the database. The daily ones lie beside it. */
  latest: "latest.tar.gz",
  /** Litestream's files, in a folder for each time that it was started. */
  replicas: "replicas/",
  media: "media/",
  /** The key to what was saved under Connections, sealed with the bucket's own secret. */
  secretsKey: "secrets.key.sealed",
};

export function openOffSite({ backupBucket: settings }: Config): OffSite | undefined {
  return settings && { settings, storage: s3Storage(settings, 30 * SECOND), freshStarts: 0 };
}

export const isDaily = (name: string) => /^daily-[\d-]+\.tar\.gz$/.test(name);

export async function readText(storage: Storage, name: string): Promise<string | undefined> {
  const file = await storage.get(name);
  return file && text(file.body);
}

export async function filesIn(storage: Storage, prefix: string): Promise<ListedFile[]> {
  const files = [];
  for await (const file of storage.list(prefix)) files.push(file);
  return files;
}

/** Litestream's folders with the files in each, the most lately written first. */
export async function replicasIn(storage: Storage) {
  const replicas = new Map<string, { path: string; writtenAt: number; names: string[] }>();
  for await (const { name, modifiedAt } of storage.list(IN_BUCKET.replicas)) {
    const path = name.split("/", 2).join("/");
    const replica = replicas.get(path) ?? { path, writtenAt: 0, names: [] };
    replica.writtenAt = Math.max(replica.writtenAt, modifiedAt);
    replica.names.push(name);
    replicas.set(path, replica);
  }
  return [...replicas.values()].sort((a, b) => b.writtenAt - a.writtenAt);
}

/** Throws if the bucket holds the backups of some other shop. Answers whether it holds any. */
export async function isOwnBucket({ settings, storage }: OffSite): Promise<boolean> {
  const owner = await readText(storage, IN_BUCKET.owner);
  if (owner === undefined || owner === shopId()) return owner !== undefined;
  throw new SetupError(
    `The bucket ${settings.bucket} holds another shop's backups. If this server replaces that shop's, stop it and run "shea restore-from-bucket". If not, give it an empty bucket.`,
  );
}

/** Made from a secret that every backup has, however old, so a restored shop is the same shop. */
const shopId = () => sha256(`shop:${secret("cookie-secret")}`);

/** Comes before any write. An empty shop on a new disk must not back up over the one that died. */
export async function reserveBucket(offSite: OffSite): Promise<void> {
  if (await isOwnBucket(offSite)) return;
  await checkBucket(offSite.settings, offSite.storage);
  await offSite.storage.put(IN_BUCKET.owner, Buffer.from(shopId()), "text/plain");
  offSite.freshStarts += 1;
  offSite.copiedAt = undefined;
}

/** Sends an archive of the database alone, as the latest and under any other names. */
export async function sendDatabase(offSite: OffSite, otherNames: string[] = []): Promise<void> {
  await reserveBucket(offSite);
  const at = now();
  await withCheckedCopy(async (workbench, databases) => {
    const archive = join(workbench, IN_BUCKET.latest);
    await pack(workbench, databases, archive, { mediaApart: true });
    for (const name of [IN_BUCKET.latest, ...otherNames]) {
      await offSite.storage.putFile(name, archive, "application/gzip");
    }
  });
  offSite.copiedAt = Math.max(at, offSite.copiedAt ?? 0);
}
