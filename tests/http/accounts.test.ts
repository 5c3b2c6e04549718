import { expect, test } from "vitest";
import { listMail } from "~/domain/outbox";
import { allSubscribers, findSubscriber, subscribe } from "~/domain/users/subscribers";
import { countTry } from "~/domain/users/throttle";
import { issueToken } from "~/domain/users/tokens";
import { aProduct, aUser, buy } from "../support/factories";
import { PASSWORD } from "../support/samples";
import { withServedShop } from "../support/served-shop";
import { visitor } from "../support/visitor";

const shop = withServedShop({ env: { TRUST_PROXY: "1" } });

test("behind a proxy, logins are throttled by the address that the proxy saw", async () => {
  for (let tries = 0; tries < 100; tries++) countTry("login-network", "192.0.2.1");
  const from = (chain) => visitor(shop).post("/login", shop.admin, { "X-Forwarded-For": chain });

  expect((await from("192.0.2.9, 192.0.2.1")).status).toBe(429);
  expect((await from("192.0.2.1, 192.0.2.9")).status).toBe(303);
});

test("the code page is no way in without the password", async () => {
  const guest = visitor(shop);
  expect((await guest.post("/login/code", { code: "123456" })).location).toMatch(/^\/login\?/);
  expect(guest.cookies.size).toBe(0);
});

test("changing the password keeps this browser in, and puts others out", async () => {
  const [phone, laptop] = [visitor(shop), visitor(shop)];
  await phone.register("changer@example.com");
  await laptop.logIn({ email: "changer@example.com", password: PASSWORD });
  const change = { intent: "password", newPassword: "another password" };

  const refused = await phone.post("/profile", { ...change, password: "guess" });
  expect(refused.text).toContain("not your current password");
  expect(refused.text).not.toContain(change.newPassword);
  await phone.post("/profile", { ...change, password: PASSWORD });
  expect((await phone.get("/profile")).status).toBe(200);
  expect((await laptop.get("/profile")).status).toBe(302);
});

test("someone else's order cannot be seen, bought again or deleted", async () => {
  const path = `/order/${await buy(shop.gateway, aProduct())}`;
  const stranger = visitor(shop);
  await stranger.register();

  const page = await stranger.get(path);
  expect(page.status).toBe(404);
  expect(page.text).toContain("No order details found");
  expect((await stranger.post(path)).status).toBe(404);
  await stranger.post(`${path}/delete`);
  expect((await stranger.get("/my-orders")).text).toContain("Order not found");
});

test("opening an unsubscribe link changes nothing, and a mail reader's post does", async () => {
  const email = "leaver@example.com";
  subscribe(email);
  const link = `/unsubscribe?token=${findSubscriber({ email }).unsubscribeToken}`;
  await visitor(shop).get(link);
  expect((await visitor(shop).get(link.slice(0, -5))).status).toBe(404);
  expect(findSubscriber({ email })).toBeDefined();

  const body = new URLSearchParams({ "List-Unsubscribe": "One-Click" });
  expect((await visitor(shop).send(link, { method: "POST", body })).status).toBe(200);
  expect(findSubscriber({ email })).toBeUndefined();
});

test("the subscribers' file has each email, its consent time and its way out", async () => {
  await visitor(shop).post("/newsletter", { email: " -Ada@Example.com " });
  const owner = visitor(shop);
  await owner.logIn(shop.admin);
  const [{ createdAt, unsubscribeToken }] = allSubscribers();

  expect((await owner.get("/admin/subscribers/export")).text).toContain(
    `'-ada@example.com,${new Date(createdAt).toISOString()},${shop.url}/unsubscribe?token=${unsubscribeToken}`,
  );
});

test("a forgotten password keeps the way back to checkout", async () => {
  const [browser, { id, email }] = [visitor(shop), aUser()];
  const forgot = "/forgot-password?redirect=checkout";
  expect((await browser.get("/login?redirect=checkout")).text).toContain(`href="${forgot}"`);
  expect((await browser.get(forgot)).text).toContain(`action="${forgot}"`);

  const sent = await browser.get((await browser.post(forgot, { email })).location);
  expect(sent.text).toContain('href="/login?redirect=checkout"');
  const [mail] = listMail({ search: email }, { page: 1, size: 1 }).items;
  expect(mail.topic.toCheckout).toBe(true);

  const link = `/reset-password?token=${issueToken("reset", id)}&redirect=checkout`;
  const login = (await browser.post(link, { password: PASSWORD })).location;
  expect((await browser.post(login, { email, password: PASSWORD })).location).toBe("/checkout");
});
