import { openForm } from "../support/page-forms";
import { startDemo } from "../support/server";
import { visitor } from "../support/visitor";
import { expect, testWithShop } from "./fixtures";
import { addToCart, register } from "./steps";

/** A demo of its own, since prices and the announcement change. */
const test = testWithShop(startDemo);

const BALM = "shea-honey-lip-balm";
const priceOn = (page) => page.getByRole("main").locator("[aria-live=polite]").first();

/** Headless tabs are all visible, so this is never fired for them. */
const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("a new price shows after Back, on coming back to the tab, and on adding @js", async ({
  page,
  shop,
}) => {
  const owner = await visitor(shop).loggedIn(shop.admin);
  const { _id } = await (await page.request.get(`/api/products/${BALM}`)).json();
  const setPrice = async (price) =>
    (await openForm(owner, `/admin/products/${_id}/edit`)).save({ price });

  await page.goto(`/product/${BALM}`);
  await expect(priceOn(page)).toContainText("₦2,500");
  await page.goto("/delivery");
  await setPrice(3000);
  await page.goBack();
  await expect(priceOn(page)).toContainText("₦3,000");

  await setPrice(3500);
  await comeBack(page);
  await expect(priceOn(page)).toContainText("₦3,500");

  await setPrice(4000);
  await addToCart(page, ["Dark"]);
  await expect(priceOn(page)).toContainText("₦4,000");
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
});

test("a tab forgets a shopper who logged out in another @js", async ({ page, context }) => {
  const heart = page.getByRole("main").getByRole("button", { name: /Save Zobo/ });
  const logout = (tab) => tab.getByRole("banner").getByText("Logout");
  await page.goto("/register");
  await register(page);
  await page.goto("/collections/all?category=lip");
  await heart.click();
  await expect(page.getByText("Saved to your wishlist")).toBeVisible();
  await expect(logout(page).first()).toBeAttached();

  const other = await context.newPage();
  await other.goto("/profile");
  await other.getByRole("main").getByRole("button", { name: "Logout" }).click();
  await expect(logout(other)).toHaveCount(0);

  await comeBack(page);
  await expect(heart).toHaveAttribute("aria-pressed", "false");
  await expect(logout(page)).toHaveCount(0);
});

test("a withdrawn announcement leaves a browsing shopper's pages after a minute @js", async ({
  page,
  shop,
}) => {
  const owner = await visitor(shop).loggedIn(shop.admin);
  const announce = async (announcement) =>
    (await openForm(owner, "/admin/settings/brand")).save({ announcement });

  await announce("20% off today");
  await page.goto("/collections/all?category=lip");
  await expect(page.getByText("20% off today")).toBeVisible();

  await announce("");
  await page.clock.setSystemTime(Date.now() + 61_000);
  await page.getByRole("main").getByRole("link", { name: /Zobo/ }).click();
  await expect(page).toHaveURL(/product/);
  await expect(page.getByText("20% off today")).toBeHidden();
});
