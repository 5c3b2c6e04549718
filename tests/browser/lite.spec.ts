import { expect, expectAccessible, test } from "./fixtures";

test.use({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2 });

function fetched() {
  const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return {
    bytes: files.reduce((total, file) => total + file.encodedBodySize, 0),
    heavy: files.map(({ name }) => name).filter((name) => /\.(js|woff2|mp4)$/.test(name)),
  };
}

test("a data saver gets no scripts or fonts, and 100 kB at most @js", async ({ page }) => {
  await page.setExtraHTTPHeaders({ "Save-Data": "on" });
  for (const path of ["/", "/collections/all", "/collections/products"]) {
    await page.goto(path, { waitUntil: "networkidle" });
    const { bytes, heavy } = await page.evaluate(fetched);
    expect.soft(heavy).toEqual([]);
    expect.soft(bytes, path).toBeLessThan(100_000);
  }
  await expectAccessible(page);
});

test("the footer's link turns lite mode on and off, and stays on the page @js", async ({
  page,
}) => {
  await page.goto("/collections/all?category=lip");
  await page.getByRole("link", { name: "Save data: lite mode" }).click();
  await expect(page.locator("html[data-lite]")).toBeVisible();
  await expect(page).toHaveURL(/category=lip$/);
  await expect(page.locator("script[type=module]")).toHaveCount(0);

  await page.getByRole("link", { name: "Leave lite mode" }).click();
  await expect(page.locator('html[data-js="ready"]')).toBeVisible();
});
