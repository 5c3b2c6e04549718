import { examineShop } from "~/workflows/doctor";
import { withExistingShop, type Command } from "./command";

export const doctor: Command = {
  summary:
    "Checks settings, database, disk, stock, money, storage, mail, Paystack, jobs and backups.",

  run: () =>
    withExistingShop(async () => {
      for await (const [name, { status, detail }] of examineShop()) {
        console.log(`${status.padEnd(6)} ${name.padEnd(9)} ${detail}`);
        if (status === "failed") process.exitCode = 1;
      }
    }),
};
