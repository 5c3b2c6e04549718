import { randomUUID } from "node:crypto";
import { ADDRESS, PASSWORD } from "../support/samples";
import { expect } from "./fixtures";

const main = (page) => page.getByRole("main");

export async function logIn(page, { email, password }, origin = "") {
  await page.goto(`${origin}/login`);
  await main(page).getByLabel("Email").fill(email);
  await main(page).getByLabel("Password").fill(password);
  await main(page).getByRole("button", { name: "Login" }).click();
  await expect(page).not.toHaveURL(/\/login/);
}

/** Fills in the registration form that is on the screen. */
export async function register(page) {
  const account = { email: `${randomUUID()}@example.com`, password: PASSWORD };
  await main(page).getByLabel("Name").fill("Sample buyer");
  await main(page).getByLabel("Email").fill(account.email);
  await main(page).getByLabel("Password").fill(account.password);
  await main(page).getByRole("button", { name: "Register" }).click();
  await expect(page).not.toHaveURL(/\/register/);
  return account;
}

/** Adds the product that is on the screen. */
export async function addToCart(page, choices = []) {
  for (const name of choices) await main(page).getByRole("radio", { name }).check();
  await main(page).getByRole("button", { name: "Add to Cart" }).click();
  await expect(page.getByText("Product added to cart")).toBeVisible();
}

export async function fillAddress(page) {
  const form = main(page);
  await form.getByLabel("First name").fill(ADDRESS.firstName);
  await form.getByLabel("Last name").fill(ADDRESS.lastName);
  await form.getByLabel("Address", { exact: true }).fill(ADDRESS.address);
  await form.getByLabel("City").fill(ADDRESS.city);
  await form.getByLabel("State").selectOption(ADDRESS.state);
  await form.getByLabel("Postal code").fill(ADDRESS.postalCode);
  await form.getByLabel("Phone").fill("0802 123 4567");
}

/** From the payment step to the confirmation. Answers with the order's number, as "#ABC234". */
export async function payAtGateway(page) {
  await page.getByRole("button", { name: "Pay with Paystack" }).click();
  await page.getByRole("button", { name: /^Pay ₦/ }).click();
  await expect(page.getByRole("heading", { name: /Thank you/ })).toBeVisible();
  return (await main(page).innerText()).match(/#[2-9A-Z]{6}/)[0];
}

/** Follows a link that asks first, and answers in the toast or on the page that it leads to. */
export async function confirm(page, within, verb) {
  await within.getByRole("link", { name: verb, exact: true }).click();
  await page.getByRole("button", { name: verb, exact: true }).click();
}

/** Unfolds what is seldom done to a list's only row, or to this one. */
export const openRowMenu = (within) => within.getByLabel(/^More for /).click();
