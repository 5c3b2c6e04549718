import { gzippedScriptBytes } from "../support/scripts";
import { expect, test } from "./fixtures";

test.use({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2 });

function weigh() {
  const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const shifts = new PerformanceObserver(() => undefined);
  shifts.observe({ type: "layout-shift", buffered: true });
  return {
    all: files.reduce((total, file) => total + file.encodedBodySize, 0),
    addresses: files.map(({ name }) => name),
    shift: shifts.takeRecords().reduce((total, { value }) => total + value, 0),
  };
}

for (const path of ["/", "/collections/all", "/collections/products"]) {
  test(`${path} is light and steady on a phone @js`, async ({ page }) => {
    await page.goto(path, { waitUntil: "networkidle" });
    const { all, addresses, shift } = await page.evaluate(weigh);
    expect.soft(all).toBeLessThan(300_000);
    expect.soft(gzippedScriptBytes(addresses)).toBeLessThan(115_000);
    expect.soft(shift).toBeLessThan(0.001);

    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}
