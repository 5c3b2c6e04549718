import { SetupError, type Config } from "~/lib/config";
import { formatSize } from "~/lib/uploads";
import { backUp } from "~/workflows/backup/back-up";
import { restore as restoreFile, type Restored } from "~/workflows/backup/restore";
import { restoreFromBucket } from "~/workflows/backup/restore-from-bucket";
import { loadConfig } from "~/workflows/startup/environment";
import { withExistingShop, type Command } from "./command";

export const backup: Command = {
  summary:
    "Writes the database and the media on this disk to one archive. The shop may be running.",
  operands: ["FILE"],

  run: ([file = ""]) =>
    withExistingShop(async () => {
      const { bytes } = await backUp(file).catch((error: Error) => {
        throw new SetupError(`${file} could not be written: ${error.message}`);
      });
      console.log(`Wrote ${file} (${formatSize(bytes)}).`);
    }),
};

function report(name: string, { replacedIn, lacksMedia }: Restored, { dataDir }: Config): void {
  console.log(`Restored ${name} into ${dataDir}.`);
  if (replacedIn) console.log(`What was there is kept in ${replacedIn}.`);
  if (lacksMedia) {
    console.log(
      "Its media are in the backup bucket. Set BACKUP_S3_BUCKET and restore again for any that are missing.",
    );
  }
  console.log(
    "Once the shop starts, it asks Paystack for later payments and shows them to the owner.",
  );
}

export const restore: Command = {
  summary: "Checks a backup and puts it in place, keeping what it replaces. Stop the shop first.",
  operands: ["FILE"],

  async run([file = ""]) {
    const config = loadConfig();
    report(file, await restoreFile(file, config), config);
  },
};

export const rebuild: Command = {
  summary: "Rebuilds the shop from the newest copy in the backup bucket. Stop the shop first.",

  async run() {
    const config = loadConfig();
    const { name, ...restored } = await restoreFromBucket(config, console.log);
    report(name.replace(/^The/, "the"), restored, config);
  },
};
