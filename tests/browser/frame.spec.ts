import { expect, expectAccessible, test } from "./fixtures";
import { logIn } from "./steps";

test("a phone reaches every page from its bottom bar, and sees seven rows of a list", async ({
  page,
  demo,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await logIn(page, demo.admin);
  await page.goto("/admin");
  const bar = page.getByRole("navigation", { name: "Main" });
  await expect(bar.getByRole("link")).toHaveText([/Home/, /\d+Orders/, /Sell/, /Money/, /More/]);

  async function expectSevenRows() {
    const row = await page.locator("tbody tr").nth(6).boundingBox();
    expect(row.y + row.height).toBeLessThanOrEqual((await bar.boundingBox()).y);
    await expect(page.locator("html")).toHaveJSProperty("scrollWidth", 360);
    await expectAccessible(page);
  }
  await bar.getByRole("link", { name: "Orders" }).click();
  await expect(page.getByRole("heading", { name: "Orders" })).toBeVisible();
  await expectSevenRows();

  await bar.getByRole("link", { name: "More" }).click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "All products" }).click();
  await expect(page.getByRole("heading", { name: "Products" })).toBeVisible();
  await expectSevenRows();

  await expect(page.getByLabel("Category")).toBeHidden();
  await page.getByText("Filters").click();
  await page.getByLabel("Category").selectOption("perfume");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page).toHaveURL(/category=perfume/);
  await page.getByRole("link", { name: "Oud Sahel", exact: true }).click();
  await page
    .getByRole("link", { name: "Products", exact: false })
    .filter({ hasText: /^Products$/ })
    .click();
  await expect(page).toHaveURL(/category=perfume/);
});

test("a phone's search boxes have room for their words @js", async ({ page, demo }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await logIn(page, demo.admin);
  for (const list of ["products", "orders", "users", "outbox"]) {
    await page.goto(`/admin/${list}`);
    const box = page.getByRole("main").getByRole("searchbox");
    const spare = await box.evaluate(async (input) => {
      await document.fonts.ready;
      const { font, paddingLeft, paddingRight } = getComputedStyle(input);
      const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font });
      const room = input.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      return room - pen.measureText(input.placeholder).width;
    });
    expect(spare, list).toBeGreaterThanOrEqual(0);
  }
});

test("a laptop's menu fits its screen, and a refused role change shows the true role", async ({
  page,
  demo,
}) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await logIn(page, demo.admin);
  await page.goto("/admin/users?role=admin");
  await expect(page.getByRole("navigation", { name: "Back office" }).getByRole("link")).toHaveCount(
    9,
  );
  await expect(page.getByRole("button", { name: "Logout" })).toBeInViewport({ ratio: 1 });

  const role = page.getByLabel(`Role of ${demo.admin.email}`);
  await role.selectOption("staff");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("The last admin cannot be demoted")).toBeVisible();
  await expect(role).toHaveValue("admin");
  await expectAccessible(page);
});
