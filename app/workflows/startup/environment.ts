import { existsSync, readFileSync } from "node:fs";
import { parseConfig, SetupError, type Config } from "~/lib/config";

/** Outside quotes a "#" starts a comment, and what is left could pass for another server. */
const CUT_SHORT = /^\s*(export\s+)?SMTP_URL\s*=\s*[^"'`\s#]+#\S*@/m;

function loadEnvFile(): void {
  if (!process.env.SMTP_URL && CUT_SHORT.test(readFileSync(".env", "utf8"))) {
    throw new SetupError(
      `SMTP_URL has a # in its password. In .env, put the whole address in quotes: SMTP_URL="smtps://..."`,
    );
  }
  process.loadEnvFile(".env");
}

/** Reads the settings. Real environment variables win over a .env file in the current folder. */
export function loadConfig(): Config {
  if (existsSync(".env")) loadEnvFile();
  return parseConfig(process.env);
}
