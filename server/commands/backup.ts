import { SetupError } from "~/lib/config";
import { backUp } from "~/workflows/backup/back-up";
import { restore as restoreFrom } from "~/workflows/backup/restore";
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
      console.log(`Wrote ${file} (${(bytes / 1e6).toFixed(1)} MB).`);
    }),
};

export const restore: Command = {
  summary: "Checks a backup and puts it in place, keeping what it replaces. Stop the shop first.",
  operands: ["FILE"],

  async run([file = ""]) {
    const config = loadConfig();
    const kept = await restoreFrom(file, config);
    console.log(`Restored ${file} into ${config.dataDir}.`);
    if (kept) console.log(`What was there is kept in ${kept}.`);
  },
};
