import { randomUUID } from "node:crypto";
import { expect, expectAccessible, test } from "./fixtures";
import { addToCart, logIn } from "./steps";

test("an advert's link with a code leads through the cart to a checkout that has it", async ({
  page,
}) => {
  await page.goto(
    "/discount/sample10?redirect=/product/whipped-shea-body-butter&utm_source=instagram",
  );
  await expect(page.getByText("SAMPLE10 is saved for checkout")).toBeVisible();
  for (const group of await page.getByRole("main").getByRole("group").all()) {
    const choices = group.getByRole("radio");
    if ((await choices.count()) > 0) await choices.last().check();
  }
  await addToCart(page);
  await page.goto("/cart?utm_source=again");
  await expect(page.getByRole("main")).toContainText(/You get ₦[\d,.]+ off with SAMPLE10/);
  await expectAccessible(page);
});

test("pages opened from an advert come to life with no error @js", async ({ page }) => {
  for (const path of ["/", "/collections/all", "/collections/products", "/login", "/track"]) {
    await page.goto(`${path}?utm_source=ig&fbclid=1&size=250ml`);
    await expect(page.locator('html[data-js="ready"]')).toHaveCount(1);
    await expect(page.locator("input[name=utm_source]")).toHaveCount(0);
  }
});

test("the demo shows refills, unfinished checkouts, a letter and a profit", async ({
  page,
  demo,
}) => {
  const main = page.getByRole("main");
  await logIn(page, demo.admin);
  for (const path of ["/admin/refills", "/admin/unfinished"]) {
    await page.goto(path);
    await expect(main.getByRole("link", { name: /^WhatsApp/ }).first()).toHaveAttribute(
      "href",
      /^https:\/\/wa.me/,
    );
    await expectAccessible(page);
    await main.getByRole("button", { name: /^Done/ }).first().click();
    await main.getByRole("button", { name: /^Undo/ }).click();
    await expect(main.getByRole("button", { name: /^Undo/ })).toHaveCount(0);
  }

  const subject = `Sample ${randomUUID().slice(0, 8)}`;
  await page.goto("/admin/customers?minSpend=1000");
  await main.getByRole("link", { name: "Write to them" }).click();
  await main.getByLabel("Subject").fill(subject);
  await main.getByLabel("Message").fill("A sample message.");
  await main.getByLabel("Products").fill("Baobab Night Cream");
  await expectAccessible(page);
  await main.getByRole("button", { name: "Save and preview" }).click();
  await expect(main).toContainText("spent ₦1,000 or more");
  await expect(main).toContainText("It would go to 7 people.");
  await expect(
    page.frameLocator("iframe").getByRole("link", { name: "Baobab Night Cream" }),
  ).toBeVisible();
  await main.getByRole("link", { name: "WhatsApp one by one" }).click();
  await main.getByRole("button", { name: "Sent, next" }).click();
  await expect(main).toContainText("Sent: 1 · Skipped: 0 · To go: 6");
  await expectAccessible(page);

  await page.goto("/admin/expenses");
  await main.getByLabel("Amount").fill("4,321");
  await main.getByLabel("For", { exact: true }).selectOption("Salaries");
  await main.getByRole("button", { name: "Record expense" }).click();
  await expect(page.getByText("₦4,321 recorded")).toBeVisible();
  await expect(main.getByLabel("Amount")).toHaveValue("");
  await expectAccessible(page);
  await page.goto("/admin/reports?by=source&from=2020-01-01");
  await expect(main.getByRole("row", { name: /^Salaries/ })).toContainText("−₦4,321");
  await expect(main.getByRole("rowheader", { name: "instagram / sample-advert" })).toBeVisible();
  await expect(main.getByRole("rowheader", { name: "Profit" })).toBeVisible();
});
