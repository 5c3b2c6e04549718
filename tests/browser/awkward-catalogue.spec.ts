import { aPhoto } from "../support/photos";
import { runShea, startLiveShop } from "../support/server";
import { pick, save } from "./catalogue-steps";
import { expect, expectAccessible, testWithShop } from "./fixtures";
import { logIn } from "./steps";

const WALL =
  "<p>Our oil is pressed slowly, in small lots, from nuts that dried in the sun.</p>".repeat(30);
const BODY = `<h2>Description</h2>${WALL}<h2>Benefits</h2><ul><li>Soft</li></ul><h2>Ingredients</h2><p>Marula</p>`;
const LONG =
  "The Complete Overnight Renewal and Radiance Recovery Oil with Marula, Baobab and Hibiscus";
const SHADES = Array.from({ length: 24 }, (_, index) => `Shade ${index + 1}`);

/** None of the standard categories, long names, a wall of text, many shades, and no photos. */
const CATALOGUE = [
  "Handle,Title,Body (HTML),Type,Status,Option1 Name,Option1 Value,Variant Price,Variant Inventory Qty",
  `oil,"${LONG}","${BODY}",Treatment Oils and Concentrates,active,Title,Default Title,125000,4`,
  `tint,Tint,"${BODY}",Colour,active,Shade,${SHADES[0]},4000,4`,
  ...SHADES.slice(1).map((shade) => `tint,,,,,,${shade},4500,4`),
  "soap,Soap,,Bars,active,Title,Default Title,900,0",
  "kit,Unfinished Kit,,Kits,draft,Title,Default Title,900,4",
].join("\n");

const test = testWithShop(async () => {
  const shop = await startLiveShop();
  await runShea(["import", "awkward.csv"], shop.settings, { "awkward.csv": CATALOGUE });
  return shop;
});

test.use({ viewport: { width: 360, height: 640 } });

async function wearADarkBrand(page, shop) {
  await logIn(page, shop.admin);
  await page.goto("/admin/settings/brand");
  await pick(page.getByLabel("Upload logo"), await aPhoto("navy", { width: 900, height: 150 }));
  await page.getByRole("textbox", { name: "Accent", exact: true }).first().fill("#101828");
  await page.getByRole("textbox", { name: "Background", exact: true }).first().fill("#e9eef5");
  await page.getByLabel("Fonts").selectOption("modern");
  await page.getByLabel("Announcement", { exact: true }).fill("Free delivery in Lagos this week");
  await page.getByLabel("Announcement link").fill("/collections/all?category=kits");
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(page.getByText("Nothing is saved until you press Save.")).toBeInViewport();
  await expectAccessible(page);
  await save(page);
  await page.context().clearCookies();
}

async function expectNoEmptyLink(page) {
  await page.goto("/");
  await expectAccessible(page);
  await expect(page.getByRole("banner").getByRole("img", { name: "Shea" })).toBeVisible();
  const links = await page.locator("a[href^='/']").all();
  const paths = new Set(await Promise.all(links.map((link) => link.getAttribute("href"))));
  expect([...paths]).toContain("/collections/all?category=bars");
  for (const path of paths) {
    const answer = await page.request.get(path);
    expect(answer.status(), path).toBe(200);
    expect(await answer.text(), path).not.toMatch(/No products found|No stories yet/);
  }
}

test("an awkward catalogue in a dark brand links to no empty page, and sells from the first screen", async ({
  page,
  shop,
}) => {
  await wearADarkBrand(page, shop);
  await expectNoEmptyLink(page);

  const add = page.getByRole("button", { name: "Add to Cart" });
  for (const [path, price] of [
    ["/product/oil", "₦125,000"],
    ["/product/tint", "From ₦4,000"],
  ]) {
    await page.goto(path);
    await expect(add).toBeInViewport({ ratio: 1 });
    await expect(add.locator("..").getByText(price)).toBeInViewport({ ratio: 1 });
    await expect(page.locator("html")).toHaveJSProperty("scrollWidth", 360);
  }
  await expectAccessible(page);

  const description = page.getByRole("heading", { name: "Benefits" }).locator("..");
  expect((await description.boundingBox()).height).toBeLessThan(250);
  await page.getByText("Read more").click();
  expect((await description.boundingBox()).height).toBeGreaterThan(1500);
  await page.getByText("Ingredients", { exact: true }).click();
  await expect(page.getByText("Marula", { exact: true })).toBeVisible();

  // From the foot of the page, the button leads back to the choice that it needs.
  await add.click();
  await expect(page.getByText("Please select a")).toBeVisible();
  await page.getByRole("radio", { name: "Shade 2 ₦4,500" }).check();
  await add.click();
  await expect(page.getByText("Product added to cart")).toBeVisible();
});

test("the words for a missing photo fit a list's thumbnail unbroken @js", async ({
  page,
  shop,
}) => {
  await logIn(page, shop.admin);
  await page.goto("/admin/products");
  const thumbnail = page.getByText("No Image", { exact: true }).first();
  const lines = await thumbnail.evaluate((element) => {
    const words = element.ownerDocument.createRange();
    words.selectNode(element.lastChild);
    return [...words.getClientRects()].map(({ width }) => width).filter(Boolean);
  });

  expect(lines).toHaveLength(2);
  expect(Math.max(...lines)).toBeLessThan((await thumbnail.boundingBox()).width);
});
