import { db } from "~/db/connection";
import { remakeTriggers, wrongTriggers } from "~/db/triggers";
import { readFact, secret } from "~/domain/installation";
import { releaseWaitingMail } from "~/domain/outbox";
import { noteWebhooksWork } from "~/domain/payments/webhooks";
import { adminEmails } from "~/domain/users/users";
import { startContinuousBackup } from "../backup/continuous";
import { clearReplicaFolder } from "../backup/replication";
import { clearLeftovers } from "../backup/workbench";
import { unlessDiskIsFull } from "../health/disk";
import { startWatching } from "../health/watch";
import { startHousekeeping, startSavingSearches } from "../jobs/housekeeping";
import { startJobLoop } from "../jobs/loop";
import { startReminding } from "../jobs/reminders";
import { stopAll, type Stop } from "../jobs/repeat";
import { clearScratchFiles } from "../scratch-files";
import { isShopOpen, log, shop } from "../shop";
import { makeAdmin } from "../users/admins";
import { lockDataFolder } from "./data-folder";
import { loadConfig } from "./environment";
import { closeShop, openShop } from "./open";

let unlock: (() => void) | undefined;
let stops: Stop[] = [];

/** Makes the shop ready to serve. Whichever server runs it may call this more than once. */
export async function startShop(): Promise<void> {
  if (isShopOpen()) return;
  const config = loadConfig();
  unlock = lockDataFolder(config.dataDir);
  clearReplicaFolder(config.dataDir);
  openShop(config);
  clearScratchFiles();
  const { admin, mode } = config;

  if (admin.email && admin.password && adminEmails().length === 0) {
    await makeAdmin(admin.email, admin.password);
  }
  if (mode === "demo" && !readFact("seeded")) {
    const { seedDemo } = await import("~/demo/seed");
    await seedDemo();
  }
  await clearLeftovers(config.dataDir).catch((error: unknown) =>
    log.error(error, "Leftovers stay"),
  );
  unlessDiskIsFull(() => {
    if (wrongTriggers(db.$client).length > 0) remakeTriggers(db.$client);
    secret("cookie-secret");
    if (!readFact("webhooks-until")) noteWebhooksWork();
    if (shop().mailer) releaseWaitingMail();
  });
  // The backup ends last, so that it has all that the others wrote.
  stops = [
    stopAll([
      startJobLoop(),
      startHousekeeping(),
      startWatching(),
      startSavingSearches(),
      startReminding(),
    ]),
    startContinuousBackup(),
  ];
}

export async function stopShop(): Promise<void> {
  for (const stop of stops) await stop();
  closeShop();
  unlock?.();
}
