import { openForm } from "../support/page-forms";
import { startDemo } from "../support/server";
import { visitor } from "../support/visitor";
import { test as base, expect, expectAccessible } from "./fixtures";
import { addToCart } from "./steps";

/** A demo of its own, as the other tests buy through the full checkout. */
const test = base.extend({
  shortShop: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern to find fixtures
    async ({}, provide) => {
      const shop = await startDemo();
      const owner = await visitor(shop).loggedIn(shop.admin);
      await (await openForm(owner, "/admin/settings/checkout")).save({ postalCodeRequired: null });
      await (await openForm(owner, "/admin/settings/payments")).save({ guestCheckout: "on" });
      await provide(shop);
      await shop.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],
  baseURL: ({ shortShop }, provide) => provide(shortShop.url),
});

test.use({ viewport: { width: 360, height: 740 } });

test("a first-time buyer reaches the payment in 6 taps and at most 6 typed fields", async ({
  page,
}) => {
  const main = page.getByRole("main");
  const place = main.getByLabel("Area or state");
  const typed = main.getByRole("textbox").and(page.locator(":not([name=code])"));
  await page.goto("/product/whipped-shea-body-butter");

  await main.getByRole("radio", { name: "500 ml" }).check();
  await main.getByRole("radio", { name: "Chocolate" }).check();
  await main.getByRole("button", { name: "Add to Cart" }).click();
  await page.getByLabel("Notifications").getByRole("link", { name: "Checkout" }).click();

  await expect(typed).toHaveCount(6);
  await place.selectOption("Epe, Lagos");
  await expect(typed).toHaveCount(5);
  await main.getByLabel("Email", { exact: true }).fill("first-time@example.com");
  await main.getByLabel("First name").fill("Sample");
  await main.getByLabel("Last name").fill("Buyer");
  await main.getByLabel("Address", { exact: true }).fill("1 Sample Street");
  await main.getByLabel("Phone").fill("0802 123 4567");
  await expect(main.getByLabel("Email me news and offers")).not.toBeChecked();
  await expectAccessible(page);
  await main.getByRole("button", { name: "Continue to payment" }).click();

  await expect(main.getByRole("button", { name: "Pay with Paystack" })).toBeVisible();
  await expect(main).toContainText("₦23,000");
});

test("the form and its total survive the drawer and the cart page @js", async ({ page }) => {
  const main = page.getByRole("main");
  const drawer = page.getByRole("dialog", { name: "Your cart" });
  const address = main.getByLabel("Address", { exact: true });
  await page.goto("/product/marine-collagen-powder");
  await main.getByRole("button", { name: "Add to Cart" }).dblclick({ delay: 100 });
  await page.getByLabel("Notifications").getByRole("link", { name: "Checkout" }).click();
  await expect(main).toContainText("Total₦27,500");

  await main.getByLabel("Email", { exact: true }).fill("rivers@example.com");
  await main.getByLabel("Area or state").selectOption("Rivers");
  await main.getByLabel("Discount code").fill("sample10");
  await main.getByRole("button", { name: "Apply" }).click();
  await expect(main).toContainText("Your code is applied");
  await address.fill("2 Typed Road");

  await page.getByRole("link", { name: "Cart, 1 item" }).click();
  await drawer.getByRole("button", { name: /^One more/ }).click();
  await drawer.getByRole("link", { name: "Checkout" }).click();
  await expect(drawer).toBeHidden();
  await expect(main).toContainText("Total₦54,000");
  await expect(address).toHaveValue("2 Typed Road");

  await address.fill("3 Retyped Road");
  await main.getByRole("link", { name: "Cart", exact: true }).click();
  await expect(main).toContainText("Subtotal (2 items)");
  await page.goBack();
  await expect(address).toHaveValue("3 Retyped Road");
  await expect(main.getByLabel("Area or state")).toHaveValue("Rivers");
  await expect(main).toContainText("Total₦54,000");
});

test("Apply's answer is on the screen, and Back from the cart keeps the form @no-js", async ({
  page,
}) => {
  const main = page.getByRole("main");
  const address = main.getByLabel("Address", { exact: true });
  await page.goto("/product/whipped-shea-body-butter");
  await addToCart(page, ["500 ml", "Chocolate"]);
  await page.goto("/checkout");
  await main.getByLabel("Email", { exact: true }).fill("no-script@example.com");

  for (const [code, answer] of [
    ["nope", "We do not know this code"],
    ["sample10", "Your code is applied"],
  ]) {
    await main.getByLabel("Discount code").fill(code);
    await main.getByRole("button", { name: "Apply" }).click();
    await expect(main.getByText(answer)).toBeInViewport({ ratio: 1 });
    await expect(main.getByText("Total", { exact: true })).toBeInViewport();
  }

  await address.fill("2 Typed Road");
  await page.getByRole("link", { name: "Cart, 1 item" }).click();
  await page.goBack();
  await expect(address).toHaveValue("2 Typed Road");
});
