import { ADDRESS, PASSWORD } from "../support/samples";
import { startLiveShop } from "../support/server";
import { addProduct, box, fillIn, saveShopSettings } from "./catalogue-steps";
import { expect, expectAccessible, testWithShop } from "./fixtures";
import { addToCart, fillAddress, logIn, openRowMenu, payAtGateway, register } from "./steps";

/** A live shop with nothing in it, not even an admin. */
const test = testWithShop(() => startLiveShop({ withAdmin: false }));

const main = (page) => page.getByRole("main");
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => main(page).getByRole("link", { name }).click();
const expectText = (page, text) => expect(page.getByText(text).first()).toBeVisible();

async function expectScreen(page, heading) {
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
  await expectAccessible(page);
}

async function openShop(page, shop) {
  await page.goto(shop.output().match(/http\S+\/setup\?token=\w+/)[0]);
  await fillIn(main(page), { Name: "Sample owner", Email: shop.admin.email });
  await main(page).getByLabel("Password").fill(PASSWORD);
  await press(page, "Create admin account");
  await expectScreen(page, "Dashboard");
  await expectText(page, "No recent orders");

  await follow(page, "Set delivery fees");
  await expectScreen(page, "Delivery");
  await follow(page, "Add a zone");
  await expectScreen(page, "Add a zone");
  await fillIn(page, { Name: "Near us", "Fee (₦)": "two thousand", "Days to deliver": "2" });
  await page.getByLabel(ADDRESS.state).check();
  await press(page, "Save zone");
  await expect(box(page, "Fee (₦)")).toHaveAccessibleDescription(/amount in Naira/);
  await box(page, "Fee (₦)").fill("2,000");
  await press(page, "Save zone");
  await expect(page.getByRole("row", { name: /Near us.*Lagos.*₦2,000/ })).toBeVisible();

  await page.goto("/admin/discounts/add");
  await expectScreen(page, "Add a code");
  await fillIn(page, { Code: "hello", "Percent off": "10" });
  await press(page, "Save code");
  await expect(page.getByRole("row", { name: /HELLO.*10%.*Active/ })).toBeVisible();
  await expectScreen(page, "Discounts");

  await saveShopSettings(page, { "Shop name": "Sample Glow", Phone: "0802 123 4567" });
  await addProduct(page);
}

async function buyTwo(page) {
  await page.context().clearCookies();
  await page.goto("/register");
  await register(page);
  await page.goto("/product/sample-body-butter");
  await main(page).getByRole("spinbutton", { name: "Quantity" }).fill("2");
  await addToCart(page);

  await page.goto("/checkout");
  await fillAddress(page);
  // With JavaScript the fee shows by itself.
  const update = page.getByRole("button", { name: "Update the total" });
  if (await update.isVisible()) await update.click();
  await expect(main(page)).toContainText("₦27,000");
  await press(page, "Continue to payment");
  const number = await payAtGateway(page);
  await page.context().clearCookies();
  return number;
}

async function ship(page, number) {
  await page.goto("/admin");
  await expect(
    main(page).getByRole("listitem").filter({ hasText: "Add your products" }),
  ).toContainText("Done");
  await follow(page, /Orders to pack/);
  await expectScreen(page, "To pack");
  await follow(page, number);
  await expectScreen(page, `Order ${number}`);

  await fillIn(page, { Courier: "Sample courier", "Tracking number": "SC-1" });
  await press(page, "Save tracking");
  await expectText(page, "Tracking saved");
  await page.getByLabel(`Status of ${number}`).selectOption("Shipped");
  await press(page, "Update");
  await expectText(page, `${number} is marked as shipped`);

  await follow(page, "Packing slip");
  await expectScreen(page, "Packing slip");
  await expect(main(page)).toContainText(/Sample Glow.*SC-1.*2 items in this parcel/);
  await follow(page, "Back to the order");
}

async function refundOneThenCancel(page, number) {
  await follow(page, "Refund");
  await expectScreen(page, `Refund order ${number}`);
  const part = page.getByRole("form", { name: "Refund a part" });
  await part.getByLabel("Sample body butter").fill("1");
  await part.getByLabel("back in stock").check();
  await part.getByRole("button", { name: /Refund this part/ }).click();
  await expectText(page, "Refund of ₦12,500 sent to Paystack");
  await expectText(page, "1 × Sample body butter put back in stock");

  await page.getByLabel(`Status of ${number}`).selectOption("Cancelled");
  await press(page, "Update");
  await expectScreen(page, `Cancel order ${number}?`);
  await page.getByLabel("have come back").check();
  await press(page, "Cancel the order");
  await expectText(page, "A refund of ₦14,500 is due");
  await expectAccessible(page);

  await follow(page, "Refund");
  await press(page, "Refund ₦14,500");
  await expectText(page, "Refund of ₦14,500 sent to Paystack");
  await follow(page, "Invoice");
  await expectScreen(page, "Invoice 000001");
  await expectText(page, "₦27,000 refunded");
}

async function deleteAndRestore(page, number) {
  await page.goto("/admin/orders");
  await openRowMenu(page);
  await follow(page, "Delete");
  await press(page, "Delete");
  await expectText(page, "Order deleted successfully!");
  await expectText(page, "No Orders found");

  await main(page).getByLabel("Search").fill("0802 123");
  await page.getByLabel("Status").selectOption("Deleted");
  await press(page, "Apply");
  await follow(page, number);
  await press(page, "Restore");
  await expectText(page, "Order restored");
}

test("an owner's first day: set up, sell, ship and refund", async ({ page, shop }) => {
  test.slow();
  await openShop(page, shop);
  const number = await buyTwo(page);

  await logIn(page, shop.admin);
  await ship(page, number);
  await refundOneThenCancel(page, number);
  await deleteAndRestore(page, number);

  expect(shop.gateway.books.refunds.all().map(({ amount }) => amount)).toEqual([
    1_450_000, 1_250_000,
  ]);
  await page.goto("/admin");
  await expect(main(page)).toContainText(/Sample body butter5 left.*Total sales₦0Total orders1/);
  await page.goto("/admin/payments");
  await expectScreen(page, "Where is my money?");
});
