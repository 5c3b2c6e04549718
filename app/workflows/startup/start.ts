import { adminEmails } from "~/domain/accounts/users";
import { recall } from "~/domain/installation";
import { makeAdmin } from "../accounts/admins";
import { startJobLoop } from "../jobs/loop";
import { isShopOpen, shop } from "../shop";
import { loadConfig } from "./environment";
import { closeShop, openShop } from "./open";

let stopJobLoop: (() => Promise<void>) | undefined;

/** Makes the shop ready to serve. Whichever server runs it may call this more than once. */
export async function startShop(): Promise<void> {
  if (isShopOpen()) return;
  openShop(loadConfig());
  const { admin, mode } = shop().config;

  if (admin.email && admin.password && adminEmails().length === 0) {
    await makeAdmin(admin.email, admin.password);
  }
  if (mode === "demo" && !recall("seeded")) {
    const { seedDemo } = await import("../demo/seed");
    await seedDemo();
  }
  stopJobLoop = startJobLoop();
}

export async function stopShop(): Promise<void> {
  await stopJobLoop?.();
  closeShop();
}
