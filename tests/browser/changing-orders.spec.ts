import { expect, expectAccessible, test } from "./fixtures";
import { logIn } from "./steps";

test.use({ viewport: { width: 360, height: 740 } });

/** Enters an order of one lip balm, pays it by card on its link, and leaves its page open. */
async function aPaidOrder(page, demo) {
  const main = page.getByRole("main");
  await logIn(page, demo.admin);
  await page.goto("/admin/new-order?search=lip");
  await main
    .getByRole("button", { name: /^Add (?!up)/, disabled: false })
    .first()
    .click();
  await expect(main.getByLabel(/^Quantity of/)).toHaveValue("1");
  await main.getByLabel("Phone").fill("0802 555 0102");
  await main.getByText("Address and email").click();
  await main.getByLabel("Address", { exact: true }).fill("2 Sample Close");
  await main.getByLabel("City").fill("Lekki");
  await main.getByLabel("State").selectOption("Lagos");
  await main.getByLabel("Email").fill("swap@example.com");
  await main.getByLabel("Pays by").selectOption("paystack");
  await main.getByRole("button", { name: "Place the order" }).click();
  const link = await main.getByLabel("The order's link").inputValue();
  const path = await main.getByRole("link", { name: "Open the order" }).getAttribute("href");

  await page.goto(link);
  await main.getByRole("button", { name: /with Paystack$/ }).click();
  await page.getByRole("button", { name: /^Pay ₦/ }).click();
  await expect(main.getByRole("heading", { name: "Receipt" })).toBeVisible();
  await page.goto(path);
  return { main, link, path };
}

test("an item of a paid order is swapped in six taps", async ({ page, demo }) => {
  const { main, link } = await aPaidOrder(page, demo);
  const button = (name) => main.getByRole("button", { name, disabled: false }).first();

  await main.getByRole("link", { name: "Change the order" }).click();
  await button(/^Swap /).click();
  await main.getByLabel(/^Swap .* for$/).fill("perfume");
  await button("Search").click();
  await expect(main.getByRole("heading", { name: "Found" })).toBeVisible();
  await button(/^Choose /).click();

  const [owing] = (await main.getByText(/will be owing\.$/).innerText()).match(/₦[\d,]+/);
  await expectAccessible(page);
  await button("Save the change").click();
  await expect(page.getByText("Order changed")).toBeVisible();
  await expect(main).toContainText(`${owing} owing`);

  await page.goto(link);
  await expect(main).toContainText(/Removed 1 × .* Added 1 × .* The total is now ₦/);
  await expect(main.getByRole("button", { name: `Pay ${owing} with Paystack` })).toBeVisible();
});

test("a damaged item is exchanged, and its replacement has its own slip", async ({
  page,
  demo,
}) => {
  const { main, path } = await aPaidOrder(page, demo);
  const press = (name) => main.getByRole("button", { name, disabled: false }).first().click();
  await press("Delivered");

  await main.getByRole("link", { name: "Return or exchange" }).click();
  await main.getByRole("spinbutton").fill("1");
  await main.getByLabel("Can it be sold again?").selectOption("unsellable");
  await main.getByLabel("Why").selectOption({ index: 1 });
  await main.getByText("Send a replacement").click();
  await press(/^Add (?!up)/);
  await expect(main).toContainText("Nothing will be owing, and no refund due.");
  await expectAccessible(page);
  await press("Record the return");
  await expect(main).toContainText("Parcel 2: to pack");
  await expectAccessible(page);

  await main.getByRole("link", { name: "Its slip" }).click();
  await expect(main).toContainText("Packing slip: replacement");
  await page.goto(path);
  await press("Mark as sent");
  await expect(main).toContainText("Parcel 2: sent on");
  await main.getByRole("link", { name: /^Credit note/ }).click();
  await expect(main).toContainText("Total credited");
  await expectAccessible(page);
});
