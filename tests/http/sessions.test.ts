import { expect, test } from "vitest";
import { aProduct, aUser, checkOut, putInCart } from "../support/factories";
import { PASSWORD } from "../support/samples";
import { withServedShop } from "../support/served-shop";
import { visitor } from "../support/visitor";

const shop = withServedShop();

test("browsing sets no cookie", async () => {
  const guest = visitor(shop);
  await guest.get("/collections/all");
  await guest.get(`/product/${aProduct().slug}`);
  expect(guest.cookies.size).toBe(0);
});

test("a wrong password is refused, keeping the email and not the password", async () => {
  const answer = await visitor(shop).logIn({ email: shop.admin.email, password: "wrong-guess" });
  expect(answer.status).toBe(401);
  expect(answer.text).toContain("Incorrect credentials");
  expect(answer.text).toContain(shop.admin.email);
  expect(answer.text).not.toContain("wrong-guess");
});

test("an email is one account whatever its case, and a role sent along is ignored", async () => {
  const customer = visitor(shop);
  await customer.post("/register", {
    name: "Sample",
    email: " Ada@Example.com ",
    password: PASSWORD,
    role: "admin",
  });

  expect((await customer.get("/admin")).location).toBe("/login?redirect=%2Fadmin");
  expect((await visitor(shop).register("ada@example.com")).status).toBe(409);
});

test("logging in with more than the stock in two carts works, and says why", async () => {
  const add = { intent: "add", productId: aProduct({ name: "Last Jar", stock: 1 }).id };
  const [phone, laptop] = [visitor(shop), visitor(shop)];
  await phone.register("two-carts@example.com");
  await phone.post("/cart", add);
  await laptop.post("/cart", add);
  await laptop.logIn({ email: "two-carts@example.com", password: PASSWORD });

  const { text } = await laptop.get("/cart");
  expect(text).toContain("as many as we have in stock of Last Jar");
  expect(text).toContain("Cart, 1 item");
});

test("logging out ends the session on the server", async () => {
  const [customer, copy] = [visitor(shop), visitor(shop)];
  await customer.register();
  copy.cookies.set("shea_session", customer.cookies.get("shea_session"));
  expect((await copy.get("/my-orders")).status).toBe(200);

  await customer.post("/logout");
  expect((await copy.get("/my-orders")).status).toBe(302);
});

test("someone else's checkout is not found", async () => {
  const [owner, stranger] = [aUser(), visitor(shop)];
  putInCart(owner, aProduct());
  const path = `/checkout/${checkOut(owner)}`;
  await stranger.register();

  expect((await stranger.get(path)).status).toBe(404);
  expect((await stranger.post(path)).status).toBe(404);
});

test.each(["/logout", "/cart?_data=routes%2F_shop%2B%2Fcart"])(
  "a post to %s from another site is refused",
  async (path) => {
    const customer = visitor(shop);
    await customer.register();
    expect((await customer.post(path, {}, { Origin: "http://elsewhere.example" })).status).toBe(
      403,
    );
  },
);

test("a login may be multipart, and one that cannot be read is a 400", async () => {
  const form = new FormData();
  for (const name of ["email", "password"]) form.append(name, shop.admin[name]);
  expect((await visitor(shop).post("/login", form)).status).toBe(303);

  const mislabelled = { "Content-Type": "application/x-www-form-urlencoded-not" };
  expect((await visitor(shop).post("/login", shop.admin, mislabelled)).status).toBe(400);
});
