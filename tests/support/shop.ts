import { rmSync } from "node:fs";
import { afterEach, beforeEach, vi } from "vitest";
import { parseConfig } from "~/lib/config";
import { closeShop, openShop } from "~/workflows/startup/open";
import { tempFolder } from "./folders";
import { startGateway } from "./gateway";

/** Gives every test in the file an empty live shop, in this process, with a gateway of its own. */
export function withShop(env = () => ({})) {
  const context = { gateway: undefined, dataDir: "" };

  beforeEach(async () => {
    context.dataDir = tempFolder();
    context.gateway = await startGateway();
    const settings = {
      SHOP_URL: "http://127.0.0.1:3000",
      DATA_DIR: context.dataDir,
      LOG_LEVEL: "silent",
    };
    openShop(parseConfig({ ...settings, ...context.gateway.env, ...env() }));
  });

  afterEach(() => {
    vi.useRealTimers();
    closeShop();
    context.gateway.stop();
    rmSync(context.dataDir, { recursive: true });
  });

  return context;
}

/** Moves the date on and stops it there. Timers keep running. */
export function letTimePass(milliseconds) {
  vi.setSystemTime(Date.now() + milliseconds);
}
