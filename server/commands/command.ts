import { existsSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "~/lib/config";
import { DATABASE } from "~/workflows/startup/data-folder";
import { loadConfig } from "~/workflows/startup/environment";
import { closeShop, openShop } from "~/workflows/startup/open";

export interface Command {
  summary: string;
  /** Names of the arguments that it needs, as the help shows them. */
  operands?: string[];
  flags?: string[];
  run(operands: string[], flags: Set<string>): Promise<void>;
}

/** For a command that would give a misleading success if it made an empty shop to work on. */
export async function withExistingShop(work: () => Promise<void>): Promise<void> {
  const config = loadConfig();
  if (!existsSync(join(config.dataDir, DATABASE))) {
    throw new SetupError(`There is no shop in DATA_DIR (${config.dataDir}). Check the settings.`);
  }
  openShop(config);
  await work().finally(closeShop);
}
