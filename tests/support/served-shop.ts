import { afterAll, beforeAll } from "vitest";
import { parseConfig } from "~/lib/config";
import { closeShop, openShop } from "~/workflows/startup/open";
import { startLiveShop } from "./server";

/**
 * One live shop, served by the production build, for all the tests in a file. This process opens
 * the same database, so factories and domain functions can set a scene and check the result.
 */
export function withServedShop(options) {
  const served = {};

  beforeAll(async () => {
    Object.assign(served, await startLiveShop(options));
    openShop(parseConfig({ ...served.settings, PORT: undefined, LOG_LEVEL: "silent" }));
  });

  afterAll(async () => {
    closeShop();
    await served.stop();
  });

  return served;
}
