import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./fixtures";
import { logIn } from "./steps";

async function expectFits(page) {
  const { width } = await page.locator("main").boundingBox();
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
  await expectAccessible(page);
}

test("staff enter an order on a phone, then pack and ship it", async ({
  page,
  demo,
  javaScriptEnabled,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const main = page.getByRole("main");
  const press = (name) => main.getByRole("button", { name, exact: true }).click();
  const follow = (name) => main.getByRole("link", { name }).click();

  await logIn(page, demo.staff);
  await page.goto("/admin");
  await expect(page.getByRole("heading", { name: "To pack" })).toBeVisible();
  await expect(page.locator('a[href="/admin/reports"]')).toHaveCount(0);

  await follow("Enter an order");
  await main.getByLabel("Phone").fill("0802 12");
  await main.getByLabel("Find a product").fill("shea");
  await main.getByLabel("Find a product").press("Enter");
  await expect(main.getByRole("heading", { name: "Found" })).toBeVisible();
  await expectFits(page);
  await main
    .getByRole("button", { name: /^Add (?!up)/, disabled: false })
    .first()
    .click();
  await main.getByLabel(/^Quantity of/).fill("2");
  await main.getByText("Address and email").click();
  await main.getByLabel("Address", { exact: true }).fill("2 Sample Close");
  await main.getByLabel("Landmark").fill("Opposite the sample market");
  await main.getByLabel("City").fill("Lekki");
  await main.getByLabel("State").selectOption("Lagos");
  await main.getByLabel("Came from").selectOption("Instagram");
  await main.getByLabel("Pays by").selectOption("paystack");
  await main.getByLabel("Discount").fill("10%");

  if (!javaScriptEnabled) await press("Add up again");
  await expect(main).toContainText("Discount (Agreed)");

  // A refusal loses nothing, whether it was typed before the search or after it.
  await press(/^Place the order/);
  await expect(main.getByLabel("Phone")).toHaveAccessibleDescription(/Enter a phone number/);
  await expect(main.getByLabel("Phone")).toHaveValue("0802 12");
  await expect(main.getByLabel(/^Quantity of/)).toHaveValue("2");
  await expect(main.getByLabel("Came from")).toHaveValue("instagram");
  await expectFits(page);
  await main.getByLabel("Phone").fill("0802 123 4567");
  await press(/^Place the order/);

  const link = await main.getByLabel("The order's link").inputValue();
  const chat = await main.getByRole("link", { name: "Send on WhatsApp" }).getAttribute("href");
  const [number] = (await main.getByRole("heading", { level: 1 }).innerText()).match(/#\w+/);
  expect(decodeURIComponent(chat)).toContain(link);
  await expect(main).toContainText("Discount (Agreed)");
  await expectFits(page);

  await page.goto("/admin/packing?queue=waiting");
  await main.getByLabel(`Tick ${number}`).check();
  await expectFits(page);
  await press("Pick list");
  await expect(main).toContainText(`${number} × 2`);
  await expectFits(page);
  await follow("Packing slips");
  await expect(main).toContainText(
    /Landmark: Opposite the sample market.*\+2348021234567.*Not paid: ₦/,
  );
  await expectFits(page);

  await follow("Back to the queue");
  await expect(main.getByLabel(`Tick ${number}`)).toBeChecked();
  await press("Ship the ticked orders");
  await expect(page.getByRole("heading", { name: "Not ready to ship" })).toBeVisible();
  await expectFits(page);
  await press("Ship anyway");
  await expect(page.getByText("1 order marked as shipped")).toBeVisible();

  await page.goto(link);
  await expect(main).toContainText(number);
  await expect(main).toContainText("Shipped");
});

test("the owner reads a report, takes it away as CSV, and sees who changed what", async ({
  page,
  demo,
}) => {
  const main = page.getByRole("main");
  await logIn(page, demo.admin);
  await page.goto("/admin/reports");
  await main.getByRole("link", { name: "Last 12 months" }).click();
  await expect(main.getByRole("heading", { name: "Net sales by month" })).toBeVisible();
  await expectAccessible(page);

  await main.getByRole("link", { name: "Product", exact: true }).click();
  await expect(main.getByRole("heading", { name: "By product" })).toBeVisible();
  const topRow = main.getByRole("region", { name: "Figures" }).locator("tbody tr").first();
  const net = (await topRow.getByRole("cell").first().innerText()).replace(/[₦,]/g, "");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    main.getByRole("link", { name: "Download CSV" }).click(),
  ]);
  const [headings, top] = readFileSync(await download.path(), "utf8").split("\r\n");
  expect(headings).toContain("Product,Units,Sales,Discounts,Refunds,Net sales");
  expect(top.split(",").map(Number)).toContain(Number(net));

  await main.getByLabel("From").fill("2001-01-01");
  await main.getByLabel("To", { exact: true }).fill("2001-01-31");
  await main.getByRole("button", { name: "Apply" }).click();
  await expect(main).toContainText("No sales in this period");

  await page.goto("/admin/audit?topic=roles");
  await expect(main).toContainText("Sample staff: added as staff");
  await expectAccessible(page);
});
