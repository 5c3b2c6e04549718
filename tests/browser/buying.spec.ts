import { expect, test } from "./fixtures";
import { addToCart, fillAddress, logIn, payAtGateway, register } from "./steps";

test("a guest buys a product, and the owner sees the order", async ({ page, demo }) => {
  const main = page.getByRole("main");
  await page.goto("/collections/all?category=body-cream");
  await main.getByRole("link", { name: "Whipped Shea Body Butter" }).click();
  await expect(main.getByRole("heading", { level: 1 })).toHaveText("Whipped Shea Body Butter");
  await main.getByRole("spinbutton", { name: "Quantity" }).fill("2");
  await addToCart(page, ["500 ml", "Chocolate"]);

  await page.goto("/cart");
  await main.getByRole("link", { name: "Checkout" }).click();
  await expect(page).toHaveURL("/login?redirect=checkout");
  await main.getByRole("link", { name: "Register" }).click();
  await register(page);

  await expect(page).toHaveURL("/checkout");
  await fillAddress(page);
  await main.getByRole("button", { name: "Continue to payment" }).click();
  const number = await payAtGateway(page);
  await expect(main).toContainText("₦42,000");
  await expect(page.getByRole("link", { name: "Cart, 0 items" })).toBeVisible();

  await page.goto("/my-orders");
  await expect(main.getByRole("row", { name: number })).toContainText("Paid");

  await page.context().clearCookies();
  await logIn(page, demo.admin);
  await page.goto("/admin");
  await expect(main.getByRole("row", { name: number })).toContainText("₦42,000");
});

test("a buyer corrects the form, is declined, cancels and then pays", async ({ page }) => {
  const main = page.getByRole("main");
  await page.goto("/register");
  await register(page);
  await page.goto("/product/cocoa-silk-body-lotion");
  await addToCart(page, ["250 ml", "Dark"]);

  await page.goto("/checkout");
  await fillAddress(page);
  await main.getByLabel("Phone").fill("12");
  await main.getByRole("button", { name: "Continue to payment" }).click();
  await expect(main.getByLabel("Phone")).toHaveAccessibleDescription(/Enter a phone number/);
  await expect(main.getByRole("alert")).toBeFocused();
  await expect(main.getByLabel("City")).toHaveValue("Lekki");
  await expect(main.getByLabel("State")).toHaveValue("Lagos");
  await main.getByLabel("Phone").fill("802-123-4567");
  await main.getByRole("button", { name: "Continue to payment" }).click();

  await page.getByRole("button", { name: "Pay with Paystack" }).click();
  await page.getByRole("button", { name: "Decline the card" }).click();
  await expect(page.getByRole("alert")).toContainText("declined");
  await page.getByRole("button", { name: "Cancel payment" }).click();
  await expect(main.getByRole("alert")).toContainText("Payment cancelled");

  await payAtGateway(page);
  await page.reload();
  await expect(main).toContainText("Cocoa Silk Body Lotion");
});
