import { expect, test } from "./fixtures";

test.use({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2 });

function weigh() {
  const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const bytes = (some) => some.reduce((total, file) => total + file.encodedBodySize, 0);
  const shifts = new PerformanceObserver(() => undefined);
  shifts.observe({ type: "layout-shift", buffered: true });
  return {
    all: bytes(files),
    scripts: bytes(files.filter(({ name }) => name.endsWith(".js"))),
    shift: shifts.takeRecords().reduce((total, { value }) => total + value, 0),
  };
}

for (const path of ["/", "/collections/all", "/collections/products"]) {
  test(`${path} is light and steady on a phone @js`, async ({ page }) => {
    await page.goto(path, { waitUntil: "networkidle" });
    const { all, scripts, shift } = await page.evaluate(weigh);
    expect.soft(all).toBeLessThan(300_000);
    expect.soft(scripts).toBeLessThan(115_000);
    expect.soft(shift).toBeLessThan(0.001);

    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}
