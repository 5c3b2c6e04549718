import { expect, expectAccessible, test } from "./fixtures";
import { addToCart, register } from "./steps";

const cartLink = (page, count) => page.getByRole("link", { name: `Cart, ${count} item` });

test("a shopper chooses a variant, then changes and empties the cart", async ({
  page,
  javaScriptEnabled,
}) => {
  const main = page.getByRole("main");
  await page.goto("/product/cocoa-silk-body-lotion");
  await expect(main.getByRole("radio", { name: "750 ml Sold out" })).toBeVisible();
  await expect(main.getByRole("link", { name: "Ask on WhatsApp" })).toHaveAttribute(
    "href",
    /^https:\/\/wa\.me\/234\d+\?text=.*Cocoa%20Silk/,
  );
  await main.getByRole("link", { name: "Picture 2 of 2" }).click();
  await expect(main.getByRole("img", { name: /another view/ })).toBeInViewport({ ratio: 0.6 });

  await main.getByRole("radio", { name: "400 ml ₦14,500" }).check();
  if (javaScriptEnabled) await expect(main).toContainText("₦14,500 In stock");
  await main.getByRole("button", { name: "Add to Cart" }).click();
  await expect(
    page.getByText("Please select a size and color before adding to cart"),
  ).toBeVisible();
  await expectAccessible(page);
  await addToCart(page, ["Fair"]);
  await expect(page.getByText("Please select a size and color")).toBeHidden();

  await page.goto("/cart");
  await expect(main).toContainText("400 ml · Fair");
  await expect(main.getByRole("button", { name: /^One fewer/ })).toBeDisabled();
  await main.getByRole("button", { name: /^One more/ }).click();
  await expect(main).toContainText("Subtotal (2 items)₦29,000");
  await expectAccessible(page);
  await main.getByRole("button", { name: /^Remove/ }).click();
  await expect(main).toContainText("Your cart is empty");
});

test("the drawer keeps up with fast clicks on a slow line, and owns up to a dead one @js", async ({
  page,
}) => {
  const drawer = page.getByRole("dialog", { name: "Your cart" });
  const more = drawer.getByRole("button", { name: /^One more/ });
  await page.goto("/product/shea-honey-lip-balm");
  await addToCart(page, ["Dark"]);
  await page.evaluate(() => scrollTo(0, 400));
  await cartLink(page, 1).press("Enter");
  await expect(drawer).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(cartLink(page, 1)).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(400);
  await cartLink(page, 1).click();
  await expect(drawer).toContainText("Shipping and discount calculated at checkout");
  await expectAccessible(page);

  await page.route("**/belongings", (route) => route.abort());
  await more.click();
  await expect(drawer).toContainText("Failed to update quantity");
  await expect(drawer).toContainText("Subtotal (1 item)");
  await page.unroute("**/belongings");

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/belongings", (route) => held.then(() => route.continue()));
  await more.click({ clickCount: 5 });
  await drawer.getByRole("button", { name: /^One fewer/ }).click();
  await expect(drawer).toContainText("Subtotal (5 items)₦12,500");
  await drawer.getByRole("link", { name: "Checkout" }).click();
  release();

  await expect(page).toHaveURL("/login?redirect=checkout");
  await expect(drawer).toBeHidden();
  await page.reload();
  await expect(cartLink(page, 5)).toBeVisible();
});

test("a guest saves products and moves one to the cart", async ({ page }) => {
  const main = page.getByRole("main");
  await page.goto("/collections/all?category=lip");
  for (const name of [/Save Zobo/, /Save Camwood/]) {
    await main.getByRole("button", { name }).click();
    await expect(main.getByRole("button", { name, pressed: true })).toBeVisible();
  }
  await page.getByRole("link", { name: "Wishlist, 2 items" }).click();

  const zobo = main.getByRole("listitem").filter({ hasText: "Zobo" });
  await zobo.getByLabel("Skin colour").selectOption("Chocolate");
  await expectAccessible(page);
  await zobo.getByRole("button", { name: "Move to cart" }).click();
  await expect(cartLink(page, 1)).toBeVisible();
  await expect(zobo).toBeHidden();

  await main.getByRole("button", { name: /Save Camwood/ }).click();
  await expect(main).toContainText("Your wishlist is empty");
});

test("a page from the cache shows a shopper their own cart, heart and login", async ({
  page,
  request,
  demo,
}) => {
  const path = "/collections/all?category=lip";
  const heart = page.getByRole("main").getByRole("button", { name: /Save Zobo/ });
  await page.goto("/register");
  await register(page);
  await page.goto(path);
  await heart.click();
  await expect(heart).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("main").getByRole("link", { name: /Zobo/ }).click();
  await addToCart(page, ["Chocolate"]);
  await expect(cartLink(page, 1)).toBeVisible();

  // An address with a query is kept from its second request.
  await request.get(demo.url + path);
  const answer = await page.goto(path);
  // Only answers from the cache have no id.
  expect(answer.headers()["x-request-id"]).toBeUndefined();
  await expect(cartLink(page, 1)).toBeVisible();
  await expect(page.getByRole("banner").getByText("Logout").first()).toBeAttached();

  await heart.click();
  await expect(heart).toHaveAttribute("aria-pressed", "false");
  await cartLink(page, 1).click();
  await expect(page.getByRole("link", { name: "Checkout" })).toBeVisible();
});
