import { beforeAll, expect, test } from "vitest";
import { listRiders } from "~/domain/riders";
import { getSettings } from "~/domain/settings";
import { aProduct, aUser } from "../support/factories";
import { multipart } from "../support/photos";
import { withServedShop } from "../support/served-shop";
import { visitor, wordsOf } from "../support/visitor";

const shop = withServedShop();

const pasted = (text) => `\u202a${text.slice(0, 3)}\u200b${text.slice(3)}\u202c\ufeff`;

let owner;
beforeAll(async () => {
  owner = await visitor(shop).loggedIn({ ...shop.admin, email: pasted(shop.admin.email) });
});

test("a pasted phone is taken by a plain form", async () => {
  await owner.post("/admin/riders", { name: "Sample rider", phone: pasted("0802\u00a0123 4567") });
  expect(listRiders()).toMatchObject([{ phone: "+2348021234567" }]);
});

test("a form with files takes a pasted email, and keeps an emoji whole", async () => {
  const tagline = "Made by 👩🏾\u200d🔬";
  const fields = { name: "Sample shop", tagline, email: pasted("hello@example.com") };
  expect((await owner.post("/admin/settings?index", multipart(fields))).status).toBe(303);
  expect(getSettings("shop")).toMatchObject({ tagline, email: "hello@example.com" });
});

test("pasted words are found by the storefront, the back office and the API", async () => {
  aProduct({ name: "Baobab Oil" });
  aUser({ name: "Sample reader", email: "reader@example.com" });
  const searching = (path, words) =>
    owner.get(`${path}?${new URLSearchParams({ search: pasted(words) })}`);

  expect(wordsOf(await searching("/collections/all", "baobab"))).toContain("Baobab Oil");
  expect((await searching("/api/products", "baobab")).text).toContain("Baobab Oil");
  expect(wordsOf(await searching("/admin/users", "reader@example.com"))).toContain("Sample reader");
});

test("a brand that was stored with marks can still be chosen", async () => {
  const brand = "Sample\u00a0Co\u200e";
  aProduct({ name: "Marked Balm", brand });
  const page = await owner.get(`/admin/products?${new URLSearchParams({ brand })}`);
  expect(wordsOf(page)).toContain("Marked Balm");
});

test("the API takes a pasted email, and a password only as it was typed", async () => {
  const [email, password] = ["marks@example.com", pasted("a sample password")];
  await visitor(shop).post("/register", { name: "Sample buyer", email, password });
  const logIn = (login) =>
    visitor(shop).send("/api/users/login", { method: "POST", body: JSON.stringify(login) });

  expect((await logIn({ email: pasted(email), password })).status).toBe(200);
  expect((await logIn({ email, password: "a sample password" })).status).toBe(401);
});
