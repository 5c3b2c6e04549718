import { aPhoto } from "../support/photos";
import { box, fillIn } from "./catalogue-steps";
import { expect, expectAccessible, test } from "./fixtures";
import { logIn } from "./steps";

test.use({ viewport: { width: 360, height: 740 } });

const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const sees = (page, words) => expect(page.getByText(words).first()).toBeVisible();

async function quickAdd(page, demo, name) {
  await logIn(page, demo.admin);
  await page.goto("/admin/products/quick-add");
  await fillIn(page, { Name: name, Price: "2,500", "Count (optional)": "10" });
  await expectAccessible(page);
  await press(page, "Add the product");
  await sees(page, `${name} added at ₦2,500`);
}

test("a product is added, counted, approved and received from a phone", async ({ page, demo }) => {
  await quickAdd(page, demo, "Zobo toner");
  const row = page.getByRole("textbox", { name: /^Zobo toner/ });

  await page.goto("/admin/stock/count?search=zobo");
  await row.fill("8");
  await expectAccessible(page);
  await press(page, "Save the counts");
  await sees(page, "1 count saved");

  await page.goto("/admin/stock/differences");
  await sees(page, "Zobo toner: 2 missing, ₦5,000 at its price");
  await expectAccessible(page);
  await press(page, "Approve the ticked counts");
  await sees(page, "1 difference approved");

  await page.goto("/admin/stock/receive?search=zobo");
  await row.fill("12");
  await page.getByText("Cost and batch of Zobo toner").click();
  await fillIn(page, { "Batch of Zobo toner": "Z1", "Expiry of Zobo toner": "06/2039" });
  await expectAccessible(page);
  await press(page, "Add to stock");
  await sees(page, "20 on hand");
  await expect(row).toHaveValue("");
});

test("photos find their product, and one that does not is matched by hand", async ({
  page,
  demo,
}) => {
  await quickAdd(page, demo, "Kola scrub");
  const file = async (name, colour) => ({
    name,
    mimeType: "image/jpeg",
    buffer: await aPhoto(colour),
  });

  await page.goto("/admin/photos");
  await page
    .locator("#files")
    .setInputFiles([await file("kola scrub.jpg", "tan"), await file("IMG_01.jpg", "teal")]);
  await press(page, "Add the photos");
  await sees(page, "1 photo to match");
  await expectAccessible(page);
  await box(page, "Name or SKU for IMG_01.jpg").fill("Kola scrub");
  await press(page, "Match them");
  await expect(page.getByText("1 photo to match")).toHaveCount(0);

  await page.goto("/product/kola-scrub");
  await expect(page.getByRole("main").locator('img[alt="Kola scrub"]')).toHaveCount(2);
});

test("a change of sizes shows what happens to the stock before it is saved", async ({
  page,
  demo,
}) => {
  await quickAdd(page, demo, "Neem wash");
  await page.goto("/admin/products?search=neem+wash");
  const form = await page
    .getByRole("link", { name: "Neem wash", exact: true })
    .getAttribute("href");

  await page.goto(form);
  await page.getByLabel("No sizes").uncheck();
  await box(page, "Sizes").fill("100 ml, 250 ml");
  await page
    .getByRole("button", { name: /^(Update|Save)/ })
    .last()
    .click();
  await sees(page, "250 ml is new, at ₦2,500, with the shared 10 in stock.");
  await expectAccessible(page);
  await press(page, "Save with these changes");
  await expect(page.getByText("What happens to the variants")).toHaveCount(0);

  await page.goto("/product/neem-wash");
  await expect(page.getByRole("radio", { name: "250 ml" })).toBeAttached();
});
