import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

// The headless shell is the same engine without the window, and runs the tests a third faster.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** The browser to test with: CHROMIUM_PATH, one on the PATH, or Playwright's own. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = folders.flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const candidates = [process.env.CHROMIUM_PATH, ...onPath, chromium.executablePath()];
  return candidates.find((path) => path && existsSync(path));
}

export function installChromium() {
  const debian =
    "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell";
  const canUseDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const commands = [...(canUseDebian ? [debian] : []), "npx playwright install chromium"];

  for (const command of commands) {
    if (findChromium()) return;
    console.log("Installing Chromium for the browser tests.");
    spawnSync(command, { shell: true, stdio: ["ignore", "ignore", "inherit"] });
  }
  if (!findChromium()) throw new Error("Install Chromium, or set CHROMIUM_PATH to a copy of it.");
}
