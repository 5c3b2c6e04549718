import { randomUUID } from "node:crypto";
import { codeFor } from "../support/authenticator";
import { PASSWORD } from "../support/samples";
import { visitor, wordsOf } from "../support/visitor";
import { expect, expectAccessible, test } from "./fixtures";
import { confirm, logIn, openRowMenu } from "./steps";

test("an admin is added, turns on two-step login, and is deleted", async ({ page, demo }) => {
  const main = page.getByRole("main");
  const press = (name) => main.getByRole("button", { name }).click();
  const sees = (words) => expect(page.getByText(words)).toBeVisible();
  const email = `${randomUUID()}@example.com`;
  const row = main.getByRole("row", { name: email });

  await logIn(page, demo.admin);
  await page.goto("/admin/users");
  await main.getByLabel("Name", { exact: true }).fill("Sample helper");
  await main.getByLabel("Email", { exact: true }).fill(email);
  await press("Add User");
  await expect(main.getByRole("alert")).toContainText("Failed to add user");
  await expectAccessible(page);
  await main.getByLabel("Password").fill(PASSWORD);
  await press("Add User");
  await sees("User added successfully!");
  await row.getByRole("combobox").selectOption("admin");
  await row.getByRole("button", { name: "Save" }).click();
  await sees("Role updated successfully!");
  await openRowMenu(row);
  await row.getByRole("link", { name: "Edit" }).click();
  await expect(main.getByRole("heading", { name: "Edit user" })).toBeVisible();
  await main.getByLabel("Name").fill("Sample manager");
  await press("Save changes");
  await sees("User updated successfully!");
  await expect(row).toContainText("Sample manager");

  await logIn(page, { email, password: PASSWORD });
  await page.goto("/admin/two-step");
  await press("Set up two-step login");
  const key = await main.getByText(/^([A-Z2-7]{4} ){7}/).innerText();
  await expectAccessible(page);
  await main.getByLabel("Code").fill(codeFor(key));
  await main.getByLabel("Current password").fill(PASSWORD);
  await press("Turn on");
  await sees("Two-step login is on");

  await page.context().clearCookies();
  await page.goto("/admin/users");
  await main.getByLabel("Email").fill(email);
  await main.getByLabel("Password").fill(PASSWORD);
  await press("Login");
  await main.getByLabel("Code").fill(codeFor(key, 1));
  await press("Login");

  await openRowMenu(row);
  await confirm(page, row, "Delete");
  await expect(page).toHaveURL(/\/login/);
  await sees("User deleted successfully!");
});

test("a lost phone's two-step login is reset by an admin", async ({ page, demo }) => {
  const main = page.getByRole("main");
  const helper = { email: `${randomUUID()}@example.com`, password: PASSWORD };
  const owner = await visitor(demo).loggedIn(demo.admin);
  await owner.post("/admin/users?index", { ...helper, name: "Sample packer", role: "staff" });
  const phone = await visitor(demo).loggedIn(helper);
  await phone.post("/admin/two-step", { intent: "begin" });
  const [key] = wordsOf(await phone.get("/admin/two-step")).match(/([A-Z2-7]{4} ){8}/);
  await phone.post("/admin/two-step", { code: codeFor(key), password: PASSWORD });

  await logIn(page, demo.admin);
  await page.goto("/admin/users");
  await openRowMenu(main.getByRole("row", { name: helper.email }));
  await main.getByRole("link", { name: "Edit" }).click();
  await main.getByRole("link", { name: "Reset it for a lost phone" }).click();
  await main.getByLabel("Your own password").fill(demo.admin.password);
  await expectAccessible(page);
  await main.getByRole("button", { name: "Reset two-step login" }).click();
  await expect(page.getByText("Two-step login is reset")).toBeVisible();

  await logIn(page, helper);
  await page.goto("/admin");
  await expect(page).toHaveURL("/admin/packing");
});

test("a visitor subscribes in the footer, and an admin finds and removes them", async ({
  page,
  demo,
}) => {
  const [main, footer] = [page.getByRole("main"), page.getByRole("contentinfo")];
  const email = `${randomUUID()}@example.com`;
  await page.goto("/review");
  await footer.getByRole("textbox").fill(email);
  await footer.getByRole("button", { name: "Subscribe" }).click();
  await expect(page.getByText("Subscription successful!")).toBeVisible();
  await expect(footer.getByRole("textbox")).toHaveValue("");
  await expect(page).toHaveURL("/review");

  await footer.getByRole("textbox").fill("ada@example");
  await footer.getByRole("button", { name: "Subscribe" }).click();
  await expect(page.getByText("Enter a valid email").first()).toBeVisible();

  await logIn(page, demo.admin);
  await page.goto("/admin/subscribers?size=2");
  await expect(main.getByRole("button", { name: "Previous" })).toBeDisabled();
  await expect(main.getByRole("row")).toHaveCount(3);
  await expectAccessible(page);
  await main.getByLabel("Search by email").fill(email.toUpperCase());
  await main.getByRole("button", { name: "Apply" }).click();
  await expect(main).toContainText("Total: 1");
  await expect(main).toContainText("Page 1 of 1");

  await openRowMenu(main);
  await confirm(page, main, "Remove");
  await expect(page.getByText("Subscriber removed")).toBeVisible();
  await page.goto(`/admin/subscribers?search=${email}`);
  await expect(main).toContainText("No subscribers match your criteria");
});
