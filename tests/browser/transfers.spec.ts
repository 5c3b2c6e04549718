import { openForm } from "../support/page-forms";
import { runShea, startLiveShop } from "../support/server";
import { visitor } from "../support/visitor";
import { expect, expectAccessible, testWithShop } from "./fixtures";
import { logIn } from "./steps";

const test = testWithShop(async () => {
  const shop = await startLiveShop();
  const files = { "soap.csv": "Name,Price,Stock\nSample soap,2500,100" };
  await runShea(["import", "soap.csv"], shop.settings, files);
  return shop;
});

test.use({ viewport: { width: 360, height: 740 } });

/** Twenty chat orders of one amount. Answers with their numbers. */
async function enterOrders(shop) {
  const owner = await visitor(shop).loggedIn(shop.admin);
  const bank = { bankName: "Sample Bank", accountName: "Sample", accountNumber: "0123456789" };
  await (await openForm(owner, "/admin/settings/payments")).save({ transfer: "on", ...bank });

  const numbers = [];
  for (let order = 10; order < 30; order += 1) {
    const { location } = await owner.post("/admin/new-order?index", {
      formId: crypto.randomUUID(),
      "units.v1": 1,
      channel: "whatsapp",
      method: "transfer",
      phone: `0802 123 45${order}`,
    });
    numbers.push((await owner.get(location)).text.match(/Order #(\w{6})/)[1]);
  }
  return numbers;
}

test("twenty transfers take one upload and three taps", async ({
  page,
  shop,
  javaScriptEnabled,
}) => {
  const numbers = await enterOrders(shop);
  const today = new Date().toLocaleDateString("en-GB", { timeZone: "Africa/Lagos" });
  const rows = numbers.map((number) => `${today},NIP TRF ${number},,2500.00`);
  const buffer = Buffer.from(["Date,Narration,Debit,Credit", ...rows].join("\n"));
  await logIn(page, shop.admin);
  await page.goto("/admin/payments/transfers");
  await expect(page.getByRole("button", { name: /^Confirm ₦2,500/ })).toHaveCount(20);
  await expectAccessible(page);
  await page.goto("/admin");

  await page
    .getByRole("link", { name: /^Money/ })
    .filter({ visible: true })
    .click();
  await page.getByRole("link", { name: "Statement" }).click();
  await page
    .getByLabel("Bank statement")
    .setInputFiles({ name: "bank.csv", mimeType: "text/csv", buffer });
  if (!javaScriptEnabled) await page.getByRole("button", { name: "Upload" }).click();
  const confirm = page.getByRole("button", { name: "Confirm 20 transfers, ₦50,000" });
  await expect(confirm).toBeInViewport();
  await expectAccessible(page);
  await confirm.click();

  await expect(page.getByText("20 transfers confirmed.")).toBeVisible();
  await page.goto("/admin/payments/transfers");
  await expect(page.getByText("No transfer is awaited")).toBeVisible();
});

test("the tick for matching columns comes before the file, which is sent once chosen @js", async ({
  page,
  shop,
}) => {
  await logIn(page, shop.admin);
  await page.goto("/admin/payments/statement");
  await page.getByLabel("Let me match the columns").check();
  await page.keyboard.press("Tab");
  const file = page.getByLabel("Bank statement");
  await expect(file).toBeFocused();

  const buffer = Buffer.from("Date,Narration,Debit,Credit\n01/12/2026,NIP TRF,,2500.00");
  await file.setInputFiles({ name: "bank.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("heading", { name: "Match the columns" })).toBeVisible();
});
