import { randomUUID } from "node:crypto";
import { expect, expectAccessible, test } from "./fixtures";
import { logIn } from "./steps";

test("the owner imports a sheet, reprices its product and undoes that", async ({ page, demo }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const main = page.getByRole("main");
  const press = (name) => main.getByRole("button", { name }).first().click();
  const name = `Sample soap ${randomUUID().slice(0, 8)}`;
  const sheet = `Article;How much;Status\n${name};2500,50;Draft\nSample oil;lots;Draft\n`;

  await logIn(page, demo.admin);
  await page.goto("/admin/import");
  await expectAccessible(page);
  const file = { name: "list.csv", mimeType: "text/csv", buffer: Buffer.from(sheet) };
  await main.getByLabel("File").setInputFiles(file);
  await press("Preview");

  await main.getByLabel("Article").selectOption("Name");
  await main.getByLabel("How much").selectOption("Price");
  await expectAccessible(page);
  await press("Preview");

  await expect(main).toContainText("Prices are read as Naira");
  await expect(main).toContainText("Price “lots” cannot be read");
  await expectAccessible(page);
  await main.getByLabel("Starting stock").fill("7");
  await press("Import 1 product");
  await main.getByRole("link", { name: "See the products" }).click();

  await main.getByLabel(`Select ${name}`).check();
  await press("Reprice selected");
  await main.getByLabel("Percent or amount").fill("0");
  await press("Preview");
  await expect(main.getByLabel("Percent or amount")).toHaveAccessibleDescription(/above 0/);
  await expectAccessible(page);
  await main.getByLabel("Percent or amount").fill("10");
  await press("Preview");
  await expect(main).toContainText(/₦2,500.50.*₦2,750/);
  await expectAccessible(page);
  await press("Reprice 1 product");
  await expect(page.getByText("1 product repriced")).toBeVisible();

  await press("Undo");
  await expect(page.getByText("Old prices are back on 1 product")).toBeVisible();
});
