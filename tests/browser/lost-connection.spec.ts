import { aPhoto } from "../support/photos";
import { box, fillProduct, pick } from "./catalogue-steps";
import { expect, expectAccessible, test } from "./fixtures";
import { addToCart, fillAddress, logIn, register } from "./steps";

const notice = (page) => page.getByRole("alert").filter({ hasText: "No answer from the shop" });
const tryAgain = (page) => notice(page).getByRole("button", { name: "Try again" }).click();

test("checkout keeps what was typed, and what is typed meanwhile @js", async ({
  page,
  context,
}) => {
  await page.goto("/register");
  await register(page);
  await page.goto("/product/oud-sahel");
  await addToCart(page);
  await page.goto("/checkout");
  await fillAddress(page);

  await context.setOffline(true);
  await page.getByRole("button", { name: "Continue to payment" }).click();
  await expect(notice(page)).toContainText("What you typed is still here");
  await expectAccessible(page);
  await tryAgain(page);
  await box(page, "Address").fill("9 Second Thought Road");

  await context.setOffline(false);
  await tryAgain(page);
  await expect(page).toHaveURL(/checkout\/\w+/);
  await expect(page.getByRole("main")).toContainText("9 Second Thought Road");
  await expect(notice(page)).toHaveCount(0);
});

test("a photo outlasts a lost connection, and a lost answer makes no second product @js", async ({
  page,
  context,
  demo,
}) => {
  await logIn(page, demo.admin);
  await page.goto("/admin/products/add");
  await fillProduct(page, { Name: "Sample patient cream", SKU: "PATIENT-1" });
  await pick(page.getByLabel("Upload Image 1"), await aPhoto("peru"));

  await context.setOffline(true);
  const file = { name: "photo.jpg", mimeType: "image/jpeg", buffer: await aPhoto("wheat") };
  await page.getByLabel("Upload Image 2").setInputFiles(file);
  await expect(notice(page)).toBeVisible();
  await context.setOffline(false);
  await tryAgain(page);
  await expect(page.getByText("Image 2 uploaded")).toBeVisible();

  async function loseTheAnswer(route) {
    await route.fetch({ maxRedirects: 0 });
    await route.abort();
  }
  await page.route(/products\/add\?_data/, loseTheAnswer, { times: 1 });
  const create = page.getByRole("button", { name: "Create Product" });
  await create.click();
  await expect(notice(page)).toBeVisible();
  await create.click();
  await expect(page.getByText("Product created successfully!")).toBeVisible();

  const found = await page.request.get("/api/products?search=patient");
  expect((await found.json()).map(({ images }) => images.length)).toEqual([2]);
});
