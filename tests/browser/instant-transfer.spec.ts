import { startDemo } from "../support/server";
import { expect, expectAccessible, test } from "./fixtures";
import { addToCart, fillAddress, logIn, register } from "./steps";

test.use({ viewport: { width: 360, height: 740 } });

const main = (page) => page.getByRole("main");
const press = (page, name) => main(page).getByRole("button", { name }).click();

async function addButter(page, origin = "") {
  await page.goto(`${origin}/product/whipped-shea-body-butter`);
  await addToCart(page, ["500 ml", "Chocolate"]);
}

test("a guest pays by instant transfer, and the page turns to Paid by itself @no-js", async ({
  page,
}) => {
  // A demo of its own, since other tests expect guests to be sent to log in.
  const demo = await startDemo();
  try {
    await logIn(page, demo.admin, demo.url);
    await page.goto(`${demo.url}/admin/settings/payments`);
    await main(page)
      .getByRole("checkbox", { name: /without an account/ })
      .check();
    await press(page, "Save");
    await page.context().clearCookies();

    await addButter(page, demo.url);
    await page.goto(`${demo.url}/checkout`);
    await main(page).getByLabel("Email", { exact: true }).fill("guest@example.com");
    await fillAddress(page);
    await press(page, "Continue to payment");
    await press(page, "Pay by instant transfer");
    await expect(main(page)).toContainText("₦21,000");
    await expect(main(page).getByRole("button", { name: /^Copy/ })).toHaveCount(0);

    const accountNumber = await main(page)
      .getByText(/^\d{10}$/)
      .innerText();
    const form = { accountNumber, amount: 2_100_000 };
    await page.request.post(`${demo.url}/practice-gateway/bank`, { form });
    await expect(main(page).getByText("Paid", { exact: true })).toBeVisible({ timeout: 45_000 });
  } finally {
    await demo.stop();
  }
});

test("a line removed in the drawer is not charged, and the amount can be copied @js", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/register");
  await register(page);
  await addButter(page);
  await page.goto("/product/shea-honey-lip-balm");
  await addToCart(page, ["Dark"]);
  await page.goto("/checkout");
  await fillAddress(page);
  await press(page, "Continue to payment");
  await expect(page).toHaveURL(/checkout\/\w+$/);

  await page.getByRole("link", { name: "Cart, 2 items" }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Remove.*Lip Balm/ })
    .click();
  await page.keyboard.press("Escape");
  await expect(main(page)).toContainText("Its total is now ₦21,000");
  await press(page, "Pay by instant transfer");

  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await press(page, "Copy the amount");
  await expect.poll(copied).toBe("21000");
  await press(page, "Copy the account number");
  await expect.poll(copied).toMatch(/^\d{10}$/);
  await expectAccessible(page);

  await press(page, "Send ₦21,000");
  await expect(page.getByRole("heading", { name: /Thank you/ })).toBeVisible();
  const [number] = (await main(page).innerText()).match(/#[2-9A-Z]{6}/);

  await page.goto("/track");
  await main(page).getByLabel("Order number").fill(number);
  await main(page).getByLabel("Phone").fill("0802 123 4567");
  await press(page, "Track my order");
  await expect(main(page)).toContainText("Estimated delivery");
  await expectAccessible(page);
});
