import { readFileSync } from "node:fs";
import { PASSWORD } from "../support/samples";
import { expect, expectAccessible, test } from "./fixtures";
import { addToCart, confirm, fillAddress, logIn, payAtGateway, register } from "./steps";

test("a customer buys, buys again, deletes the order, takes their data and leaves", async ({
  page,
}) => {
  const main = page.getByRole("main");
  const press = (name) => main.getByRole("button", { name }).click();
  await page.goto("/register");
  await expectAccessible(page);
  const { email } = await register(page);
  await page.goto("/product/cocoa-silk-body-lotion");
  await addToCart(page, ["250 ml", "Dark"]);

  await page.goto("/checkout");
  await fillAddress(page);
  await main.getByLabel("Discount code").fill("NOPE");
  await press("Apply");
  await expect(main.getByLabel("Discount code")).toHaveAccessibleDescription(/do not know/);
  await expectAccessible(page);
  await main.getByLabel("Discount code").clear();
  await main.getByLabel("Phone").press("Enter");
  await expect(main).toContainText("+2348021234567");
  await expectAccessible(page);
  const number = await payAtGateway(page);
  await expectAccessible(page);

  await main.getByRole("link", { name: "See it in your profile" }).click();
  await main.getByLabel("Name").fill("Ada Sample");
  await press("Save name");
  await expect(main.getByText("Ada Sample")).toBeVisible();
  await expectAccessible(page);

  await main.getByRole("link", { name: number }).click();
  await expect(main.getByRole("list", { name: "Progress" })).toContainText("Order placed");
  await expectAccessible(page);
  await press("Buy again");
  await expect(page).toHaveURL("/cart");
  await page.goto("/checkout");
  await expect(main).toContainText("Cocoa Silk Body Lotion");
  await expect(main.getByLabel("City")).toHaveValue("Lekki");

  await page.goto("/my-orders");
  await confirm(page, main, "Delete");
  await expect(main).toContainText("You have no orders yet.");

  await page.goto("/profile");
  const saving = page.waitForEvent("download");
  await main.getByRole("link", { name: "Download my data" }).click();
  const data = JSON.parse(readFileSync(await (await saving).path(), "utf8"));
  expect(data).toMatchObject({ account: { email }, orders: [{ number: number.slice(1) }] });

  await main.getByRole("link", { name: "Close my account" }).click();
  await expect(page).toHaveURL("/profile/close");
  await main.getByLabel("Current password").fill(PASSWORD);
  await press("Close my account");
  await expect(page.getByText("Your account is closed")).toBeVisible();
  await main.getByLabel("Email").fill(email);
  await main.getByLabel("Password").fill(PASSWORD);
  await press("Login");
  await expect(main.getByRole("alert")).toHaveText("Incorrect credentials");
  await expectAccessible(page);
});

test("the summary follows the state, a pickup point and a code", async ({
  page,
  javaScriptEnabled,
}) => {
  const main = page.getByRole("main");
  const update = () =>
    javaScriptEnabled || main.getByRole("button", { name: "Update the total" }).click();
  await page.goto("/register");
  await register(page);
  await page.goto("/product/whipped-shea-body-butter");
  await addToCart(page, ["500 ml", "Chocolate"]);
  await page.goto("/checkout");
  await fillAddress(page);

  await main.getByLabel("State").selectOption("FCT");
  await update();
  await expect(main).toContainText("Total₦24,500");
  await main.getByRole("radio", { name: /Collect it yourself/ }).check();
  await update();
  await expect(main).toContainText("Total₦21,000");
  await main.getByLabel("Discount code").fill("sample10");
  await main.getByRole("button", { name: "Apply" }).click();
  await expect(main).toContainText("Total₦18,900");

  await main.getByRole("button", { name: "Continue to payment" }).click();
  await expect(main).toContainText("Pickup from");
  await expect(main).toContainText("Total₦18,900");
  await main.getByRole("link", { name: "Change these details" }).click();
  await expect(main.getByLabel("Discount code")).toHaveValue("SAMPLE10");
  await expect(main.getByRole("radio", { name: /Collect it yourself/ })).toBeChecked();
});

test("a forgotten password is reset with the link in the demo's outbox", async ({ page, demo }) => {
  const main = page.getByRole("main");
  await page.goto("/register");
  const { email } = await register(page);
  await page.goto("/profile");
  await main.getByRole("button", { name: "Logout" }).click();
  await main.getByRole("link", { name: "Forgot your password?" }).click();
  await expect(main.getByRole("heading", { name: "Forgot your password?" })).toBeVisible();
  await main.getByLabel("Email").fill(email);
  await main.getByRole("button", { name: "Send reset link" }).click();
  await expect(main).toContainText("If this email exists, a reset link has been sent.");
  await expectAccessible(page);

  await logIn(page, demo.admin);
  await page.goto(`/admin/outbox?search=${email}`);
  await expectAccessible(page);
  await main.getByRole("link", { name: "Password reset" }).click();
  const link = await main.getByRole("link", { name: /reset-password/ }).getAttribute("href");
  await expectAccessible(page);

  await page.context().clearCookies();
  await page.goto(link);
  await main.getByLabel("New password").fill("another password");
  await main.getByRole("button", { name: "Save password" }).click();
  await expect(page).toHaveURL("/login");
  await logIn(page, { email, password: "another password" });
  await page.goto(link);
  await expect(main).toContainText("This link has expired");
});
