import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium.js";

// Blocking with `page.route` instead would turn off the browser's cache.
const LOOPBACK_ONLY = [
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-gpu", "--disable-quic", ...LOOPBACK_ONLY],
    },
  },
  // A test tagged @js or @no-js runs in that project alone.
  projects: [
    { name: "js", grepInvert: /@no-js/ },
    { name: "no-js", grepInvert: /@js/, use: { javaScriptEnabled: false } },
  ],
});
