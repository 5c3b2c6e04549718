import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { MINUTE } from "~/lib/clock";
import { SetupError, type Config } from "~/lib/config";
import { formatDateTime } from "~/lib/dates";
import { hasLitestream, isFirstOfReplica, restoreReplica } from "~/services/litestream";
import { StorageError } from "~/services/storage/storage";
import type { OffSite } from "../shop";
import { DATABASE, LITESTREAM } from "../startup/data-folder";
import { filesIn, IN_BUCKET, isDaily, openOffSite, replicasIn } from "./bucket";
import { DamagedBackup, restoreFrom, unpackFile, type Restored, type Source } from "./restore";

type DatedSource = Source & { at: number };

/** An archive's database was copied a while before the archive arrived, and a replica's was not. */
const TIME_TO_PACK = 5 * MINUTE;

const LAST_RESORT = `If this cannot be mended, download ${IN_BUCKET.latest} from the bucket and give it to "shea restore".`;

async function replicas({ settings, storage }: OffSite): Promise<DatedSource[]> {
  const whole = (await replicasIn(storage)).filter(({ names }) => names.some(isFirstOfReplica));
  return whole.map(({ path, writtenAt }) => ({
    name: `The continuous copy of ${formatDateTime(writtenAt)}`,
    at: writtenAt,
    async unpackInto(folder) {
      if (!hasLitestream()) throw new Error("it needs Litestream, which is not on the PATH");
      const [database, own] = [join(folder, DATABASE), join(folder, LITESTREAM)];
      await restoreReplica({ database, bucket: settings, path, folder: own });
      return "in-bucket";
    },
  }));
}

async function archives({ storage }: OffSite): Promise<DatedSource[]> {
  const dailies = (await filesIn(storage, "daily-")).filter(({ name }) => isDaily(name));
  const files = [...(await filesIn(storage, IN_BUCKET.latest)), ...dailies.reverse()];

  return files.map(({ name, modifiedAt }) => ({
    name: `The archive ${name} of ${formatDateTime(modifiedAt)}`,
    at: modifiedAt - TIME_TO_PACK,
    async unpackInto(folder) {
      const download = join(folder, "download");
      await writeFile(download, (await storage.get(name))?.body ?? "");
      return unpackFile(download, folder);
    },
  }));
}

/**
 * Rebuilds the shop from the newest whole copy in the backup bucket. Only a damaged database is
 * passed over: to go on after any other failure could lose orders that a second try would find.
 */
export async function restoreFromBucket(
  config: Config,
  tell: (news: string) => void,
): Promise<Restored & { name: string }> {
  const offSite = openOffSite(config);
  if (!offSite) throw new SetupError("There is no bucket to restore from: set BACKUP_S3_BUCKET");

  const found = await Promise.all([replicas(offSite), archives(offSite)]).catch(
    (error: unknown) => {
      throw error instanceof StorageError ? new SetupError(error.message) : error;
    },
  );
  for (const source of found.flat().sort((a, b) => b.at - a.at)) {
    try {
      return { ...(await restoreFrom(source, config)), name: source.name };
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      if (!(error instanceof DamagedBackup))
        throw new SetupError(`${error.message}\n${LAST_RESORT}`);
      tell(`${source.name} is damaged, so an older copy is tried.`);
    }
  }
  throw new SetupError(`There is no backup that can be used in ${offSite.storage.place}.`);
}
