import { existsSync } from "node:fs";
import { parseConfig, type Config } from "~/lib/config";

/** Reads the settings. Real environment variables win over a .env file in the current folder. */
export function loadConfig(): Config {
  if (existsSync(".env")) process.loadEnvFile(".env");
  return parseConfig(process.env);
}
