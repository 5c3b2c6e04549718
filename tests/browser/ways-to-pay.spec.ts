import { expect, expectAccessible, test } from "./fixtures";
import { addToCart, fillAddress, logIn, register } from "./steps";

const main = (page) => page.getByRole("main");
const press = (page, name) => main(page).getByRole("button", { name, exact: true }).click();
const follow = (page, name) => main(page).getByRole("link", { name }).click();

async function expectPage(page, text) {
  await expect(main(page)).toContainText(text);
  await expectAccessible(page);
}

/** Answers with the order's number and link. */
async function order(page, way) {
  await page.goto("/product/whipped-shea-body-butter");
  await addToCart(page, ["500 ml", "Chocolate"]);
  await page.goto("/checkout");
  await fillAddress(page);
  // The demo is shared, and one phone can have only so many unpaid orders.
  await main(page).getByLabel("Phone").fill("0802 765 4321");
  await press(page, "Continue to payment");
  await press(page, way);

  await expect(page).toHaveURL(/\/o\/[0-9a-f]{48}$/);
  const heading = main(page).getByRole("heading", { level: 1 });
  await expect(heading).toContainText("Order #");
  return { number: (await heading.innerText()).slice(-7), link: page.url() };
}

async function confirmTransfer(page, amount, reference) {
  await main(page).getByLabel("Amount received").fill(amount);
  await main(page).getByLabel("Bank reference").fill(reference);
  await press(page, "Confirm the transfer");
}

async function settleTransfer(page, { number }) {
  await page.goto("/admin/payments");
  await expectPage(page, "Transfers to confirm");
  await follow(page, number);
  await expectPage(page, "from the account of Sample sender");
  await confirmTransfer(page, "20,000", `FT ${number} A`);
  await expect(page.getByText("₦1,000 is still owing")).toBeVisible();

  await follow(page, number);
  await follow(page, "Confirm a transfer");
  await confirmTransfer(page, "1,000", `ft${number}a`);
  await expect(main(page).getByRole("alert")).toContainText(`already on order ${number}`);
  await confirmTransfer(page, "1,000", `FT ${number} B`);
  await expect(page.getByText("The order is paid.")).toBeVisible();
}

async function settleOnDelivery(page, { number }) {
  await page.goto("/admin/payments");
  await follow(page, number);
  await main(page).getByLabel("Carried by").selectOption("Sample rider 2");
  await press(page, "Save rider");
  await expectPage(page, "Given to Sample rider 2");
  await main(page).getByLabel(`Status of ${number}`).selectOption("Delivered");
  await press(page, "Update");
  await expect(main(page)).toContainText("Marked as delivered");

  await follow(page, "Record cash");
  await expectPage(page, "Who has it");
  await press(page, "Record the cash");
  await expect(main(page)).toContainText("The cash is still with Sample rider 2");

  await page.goto("/admin/payments");
  await follow(page, "Sample rider 2");
  await expectPage(page, "Holding ₦21,000");
  await press(page, "Mark as handed over");
  await expect(page.getByText("Sample rider 2 handed over ₦21,000")).toBeVisible();
  await expect(main(page)).not.toContainText(number);
}

test("a buyer orders by transfer and on delivery, and the owner settles both", async ({
  page,
  demo,
}) => {
  test.slow();
  await page.goto("/register");
  await register(page);

  const byTransfer = await order(page, "Pay by bank transfer");
  await expectPage(page, "0000000000");
  await main(page).getByLabel("Name on the account").fill("Sample sender");
  await press(page, "I have paid");
  await expect(main(page)).toContainText("We are looking for your transfer");

  const onDelivery = await order(page, "Pay on delivery");
  await expectPage(page, "₦21,000 to pay on delivery");

  await page.context().clearCookies();
  await logIn(page, demo.admin);
  await settleTransfer(page, byTransfer);
  await settleOnDelivery(page, onDelivery);

  await page.context().clearCookies();
  for (const { link } of [byTransfer, onDelivery]) {
    await page.goto(link);
    await expect(main(page).getByText("Paid", { exact: true })).toBeVisible();
    await expect(main(page).getByRole("heading", { name: "Receipt" })).toBeVisible();
  }
});
