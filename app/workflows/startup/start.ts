import { adminEmails } from "~/domain/accounts/users";
import { recall } from "~/domain/installation";
import { releaseWaitingMail } from "~/domain/outbox";
import { makeAdmin } from "../accounts/admins";
import { startHousekeeping } from "../jobs/housekeeping";
import { startJobLoop } from "../jobs/loop";
import { isShopOpen } from "../shop";
import { lockDataFolder } from "./data-folder";
import { loadConfig } from "./environment";
import { closeShop, openShop } from "./open";

let unlock: (() => void) | undefined;
let stoppers: (() => Promise<void>)[] = [];

/** Makes the shop ready to serve. Whichever server runs it may call this more than once. */
export async function startShop(): Promise<void> {
  if (isShopOpen()) return;
  const config = loadConfig();
  unlock = lockDataFolder(config.dataDir);
  openShop(config);
  const { admin, mode } = config;

  if (admin.email && admin.password && adminEmails().length === 0) {
    await makeAdmin(admin.email, admin.password);
  }
  if (mode === "demo" && !recall("seeded")) {
    const { seedDemo } = await import("../demo/seed");
    await seedDemo();
  }
  if (config.smtp) releaseWaitingMail();
  stoppers = [startJobLoop(), startHousekeeping()];
}

export async function stopShop(): Promise<void> {
  await Promise.all(stoppers.map((stop) => stop()));
  closeShop();
  unlock?.();
}
