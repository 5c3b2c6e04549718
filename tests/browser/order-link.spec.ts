import { expect, expectAccessible, test } from "./fixtures";
import { fillAddress, logIn } from "./steps";

test("a chat's buyer finishes their order on its link, and staff correct the address", async ({
  page,
  demo,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const main = page.getByRole("main");
  const press = (name) => main.getByRole("button", { name }).click();

  await logIn(page, demo.staff);
  await page.goto("/admin/new-order?search=lip");
  await main
    .getByRole("button", { name: /^Add (?!up)/, disabled: false })
    .first()
    .click();
  await expect(main.getByLabel(/^Quantity of/)).toHaveValue("1");
  await main.getByLabel("Phone").fill("0802 555 0101");
  await press("Place the order");
  const link = await main.getByLabel("The order's link").inputValue();
  const order = await main.getByRole("link", { name: "Open the order" }).getAttribute("href");

  await page.context().clearCookies();
  await page.goto(link);
  await expectAccessible(page);
  await fillAddress(page);
  await press("Save my address");
  await main.getByLabel("Email").fill("chat@example.com");
  await press(/with Paystack$/);
  await page.getByRole("button", { name: /^Pay ₦/ }).click();
  await expect(main.getByRole("heading", { name: "Receipt" })).toBeVisible();
  await expect(page).toHaveURL(link);
  await expectAccessible(page);

  await logIn(page, demo.staff);
  await page.goto(order);
  await main.getByRole("link", { name: "Correct the address" }).click();
  await main.getByLabel("Landmark").fill("Behind the sample school");
  await expectAccessible(page);
  await press("Save the address");
  await expect(main).toContainText("Landmark: Behind the sample school");
});

test("the owner's screens for money are accessible @js", async ({ page, demo }) => {
  const main = page.getByRole("main");
  await logIn(page, demo.admin);
  for (const path of ["riders", "settings/payments", "settings/vat"]) {
    await page.goto(`/admin/${path}`);
    await expectAccessible(page);
  }

  await page.goto("/admin/orders?payment=refund-due&search=Sample+buyer");
  await main.getByRole("link", { name: /^#/ }).first().click();
  await main.getByRole("link", { name: /^Refund/ }).click();
  await expect(main.getByRole("button", { name: "I have refunded ₦500" })).toBeVisible();
  await expectAccessible(page);
});

test("staff copy an order's link from its page, for a chat @js", async ({ page, demo }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await logIn(page, demo.staff);
  await page.goto("/admin/orders");
  await page.getByRole("link", { name: /^#/ }).first().click();
  await page.getByRole("button", { name: "Copy the private link" }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/\/o\/\w{48}$/);
});
