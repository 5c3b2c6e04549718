import { randomUUID } from "node:crypto";
import { expect, expectAccessible, test } from "./fixtures";
import { addToCart, confirm, fillAddress, logIn, payAtGateway, register } from "./steps";

/** Sold out in the demo. Each project has one of its own, and leaves it sold out. */
const PRODUCTS = {
  js: { slug: "coconut-milk-body-souffle", search: "Coconut Milk Body", choices: ["Dark"] },
  "no-js": { slug: "mens-daily-multivitamin", search: "Daily Multivitamin", choices: [] },
};

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name, exact: true });

async function receive(page, { number, expiry }) {
  await link(page, "Receive a batch").click();
  await page.getByLabel("Batch number").fill(number);
  await page.getByLabel("Expiry").fill("someday");
  await page.getByLabel("Quantity").fill("3");
  await page.getByLabel("Cost of one").fill("1,000");
  await button(page, "Receive batch").click();
  await expect(page.getByText("Expiry must be a month").first()).toBeVisible();
  await page.getByLabel("Expiry").fill(expiry);
  await button(page, "Receive batch").click();
  await expect(link(page, number)).toBeVisible();
}

test("a batch is received, sold, repacked, reviewed, recalled and written off", async ({
  page,
  demo,
}, { project }) => {
  const { slug, search, choices } = PRODUCTS[project.name];
  const [soon, late] = ["SOON", "LATE"].map((name) => `${name}-${project.name}`.toUpperCase());
  const main = page.getByRole("main");
  const waiter = `${randomUUID()}@example.com`;
  const become = async (account) => {
    await page.context().clearCookies();
    await logIn(page, account);
  };
  let customer, number;

  await test.step("a shopper asks to be told", async () => {
    await page.goto(`/product/${slug}`);
    await link(page, "Tell me when it is back").click();
    await expect(page.getByLabel("Waiting for")).toBeVisible();
    await expectAccessible(page);
    await main.getByLabel("Email").fill(waiter);
    await button(page, "Email me").click();
    await expect(page.getByText("We will email you when it is back")).toBeVisible();
  });

  await test.step("the owner receives two batches and puts one on sale", async () => {
    await become(demo.admin);
    const [{ _id }] = await (await page.request.get(`/api/products?search=${search}`)).json();
    await page.goto(`/admin/products/${_id}/receive`);
    await expectAccessible(page);
    await page.goto(`/admin/products/${_id}/stock`);
    await receive(page, { number: late, expiry: "06/2039" });
    await receive(page, { number: soon, expiry: inDays(25) });

    await page.goto("/admin/batches?within=30");
    await expectAccessible(page);
    const row = page.getByRole("row", { name: soon });
    await expect(row).toContainText("₦3,000");
    await row.getByRole("combobox").selectOption("50");
    await button(row, "Put on sale").click();
    await expect(page.getByText("is 50% off")).toBeVisible();
  });

  await test.step("a buyer gets the earlier one", async () => {
    await page.context().clearCookies();
    await page.goto("/register");
    customer = await register(page);
    await page.goto(`/product/${slug}`);
    await expect(main.getByText("Best before")).not.toContainText("2039");
    await addToCart(page, choices);
    await page.goto("/checkout");
    await fillAddress(page);
    await main.getByRole("button", { name: /Continue/ }).click();
    number = await payAtGateway(page);
    await expect(main.getByText(`Batch ${soon}`)).toBeVisible();
  });

  await test.step("it is recalled, and the order is packed from the other", async () => {
    await become(demo.admin);
    await page.goto("/admin/batches/recall");
    await page.getByLabel("Batch number").fill(soon.toLowerCase());
    await button(page, "Apply").click();
    await expect(link(page, soon)).toBeVisible();
    await expectAccessible(page);
    await confirm(page, page.getByRole("row", { name: soon }), "Recall");

    const row = page.getByRole("row", { name: number });
    await expect(row.getByRole("link", { name: "WhatsApp" })).toHaveAttribute(
      "href",
      new RegExp(`wa.me/2348021234567.*${soon}`),
    );
    await expectAccessible(page);
    expect(await (await page.request.get(`${page.url()}/buyers`)).text()).toContain(customer.email);
    await button(page, "Email all buyers").click();
    await expect(page.getByText("1 email in the outbox")).toBeVisible();

    await link(page, number).click();
    await link(page, "Pack another batch").click();
    await page.getByLabel(`Batch ${soon}`).fill("0");
    await page.getByLabel(`Batch ${late}`).fill("1");
    await expectAccessible(page);
    await button(page, "Save batches").click();
    await expect(main.getByText(`Batch ${late}, best before 30 Jun 2039`)).toBeVisible();
    await expect(page.getByText("Do not send this")).toHaveCount(0);
    await button(page, "Delivered").click();
    await expect(page.getByText("is marked as delivered")).toBeVisible();
  });

  await test.step("the buyer reviews it", async () => {
    await become(customer);
    await page.goto("/my-orders");
    await main.getByRole("link", { name: number }).first().click();
    await main.getByRole("link", { name: /^Review / }).click();
    await page.getByLabel("Stars").selectOption("4");
    await page.getByLabel("Your review").fill("Sample words <b>as typed</b>");
    await page.getByLabel("Your skin colour").selectOption("dark");
    await expectAccessible(page);
    await button(page, "Publish review").click();
    await link(page, "Dark (1)").click();
    await expect(link(page, "Dark (1)")).toHaveAttribute("aria-current", "true");
    await expect(page.getByText("Sample words <b>as typed</b>")).toBeVisible();
    await expect(page.getByText("(1 review)")).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("the owner replies, hides it, and writes off the rest", async () => {
    await become(demo.admin);
    await page.goto("/admin/reviews");
    await expectAccessible(page);
    await page.getByRole("row", { name: "Sample words" }).first().getByRole("link").click();
    await page.getByLabel("Your reply").fill("Sample thanks");
    await button(page, "Save reply").click();
    await expect(page.getByRole("article")).toContainText("Sample thanks");
    await expectAccessible(page);
    await button(page, "Hide as abuse").click();
    await expect(button(page, "Show again")).toBeVisible();

    await expect(async () => {
      await page.goto(`/admin/outbox?search=${waiter}`);
      expect(await main.innerText()).toContain("Back in stock");
    }).toPass({ timeout: 20_000 });

    await page.goto("/admin/batches?within=all");
    await confirm(page, page.getByRole("row", { name: late }), "Write off");
    await expect(page.getByText("2 units written off")).toBeVisible();
    await page.goto(`/product/${slug}`);
    await expect(button(page, "Out of stock")).toBeDisabled();
    await expect(page.getByText("Sample words")).toHaveCount(0);
  });
});
