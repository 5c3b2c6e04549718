// Runs every test and ends with one line of totals.
import { execSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { installChromium } from "./chromium.js";

function run(command, report) {
  rmSync(report, { force: true });
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const { status } = spawnSync(command, { shell: true, stdio: "inherit", env });
  if (status !== 0) process.exitCode = 1;
  return JSON.parse(readFileSync(report, "utf8"));
}

installChromium();
execSync("npx vite-node --config vitest.config.ts tests/support/draw-demo.ts", {
  stdio: "inherit",
});

const vitest = run(
  "npx vitest run --reporter=default --reporter=json --outputFile=.cache/vitest.json",
  ".cache/vitest.json",
);
const { stats } = run("npx playwright test --reporter=list,json", ".cache/playwright.json");

const passed = vitest.numPassedTests + stats.expected;
const failed = vitest.numFailedTests + stats.unexpected;
const skipped = vitest.numPendingTests + stats.skipped;

if (spawnSync("weed", ["version"]).status !== 0) {
  console.log("\nThe S3 tests were skipped: they need SeaweedFS (`weed`) on the PATH.");
}
if (spawnSync("litestream", ["version"]).status !== 0) {
  console.log("\nThe continuous backup tests were skipped: they need `litestream` on the PATH.");
}
if (process.env.FORBID_SKIPS && skipped > 0) {
  console.log("\nFORBID_SKIPS is set, so a skipped test fails the run.");
  process.exitCode = 1;
}
console.log(`\n${passed} passed, ${failed} failed, ${skipped} skipped`);
