import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { viewCart } from "~/domain/cart/view";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { buyAgain, hideOrder } from "~/domain/orders/my-orders";
import { findOrder, listOwnOrders } from "~/domain/orders/view";
import { deleteUser, updateUser } from "~/domain/users/changes";
import { listUsers } from "~/domain/users/directory";
import { personalData } from "~/domain/users/personal-data";
import { listSubscribers, subscribe } from "~/domain/users/subscribers";
import { issueToken, tokenHolder } from "~/domain/users/tokens";
import { DAY } from "~/lib/clock";
import { toCsv } from "~/workflows/csv";
import { runDueJobs } from "~/workflows/jobs/loop";
import { aProduct, aUser, buy, checkOut, naira, putInCart } from "../../support/factories";
import { ADDRESS } from "../../support/samples";
import { letTimePass, withShop } from "../../support/shop";

const shop = withShop();
const FIRST_PAGE = { page: 1, size: 25 };
const emailsOn = (page) => page.items.map((item) => item.email);

function everythingStored() {
  const sqlite = db.$client;
  const tables = sqlite
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")
    .pluck()
    .all();
  return JSON.stringify(tables.map((table) => sqlite.prepare(`SELECT * FROM "${table}"`).all()));
}

test("the last admin can be neither demoted nor deleted", () => {
  const [first, second] = [aUser({ role: "admin" }), aUser({ role: "admin" })];
  deleteUser(first.id);
  expect(() => updateUser(second.id, { role: "customer" })).toThrow("last admin cannot be demoted");
  expect(() => deleteUser(second.id)).toThrow("last admin cannot be deleted");
  expect(updateUser(second.id, { name: "Renamed" })).toMatchObject({ role: "admin" });
});

test("a user cannot be given another's email", () => {
  expect(() => updateUser(aUser().id, { email: aUser().email })).toThrow("already exists");
});

test("a deleted user leaves no trace but the money, and may register again", async () => {
  const customer = aUser({ name: "Distinctive Name" });
  const token = issueToken("api", customer.id);
  const orderId = await buy(shop.gateway, aProduct(), { customer });
  setOrderStatus(orderId, "delivered");
  putInCart(customer, aProduct());
  checkOut(customer);
  subscribe(customer.email);
  deleteUser(customer.id);

  for (const detail of [customer.name, customer.email, ADDRESS.address, ADDRESS.phone]) {
    expect(everythingStored()).not.toContain(detail);
  }
  expect(tokenHolder("api", token)).toBeNull();
  expect(findOrder(orderId)).toMatchObject({ total: naira(5000), balance: { isPaid: true } });
  expect(listOwnOrders(aUser({ email: customer.email }).id, FIRST_PAGE).total).toBe(0);
});

test("a parcel on its way keeps its address until it has arrived", async () => {
  const customer = aUser();
  const orderId = await buy(shop.gateway, aProduct(), { customer });
  deleteUser(customer.id);
  setOrderStatus(orderId, "shipped");
  letTimePass(DAY);
  await runDueJobs();
  expect(findOrder(orderId).address).toEqual(ADDRESS);

  setOrderStatus(orderId, "delivered");
  letTimePass(DAY);
  await runDueJobs();
  expect(everythingStored()).not.toContain(ADDRESS.address);
  expect(everythingStored()).not.toContain(customer.email);
});

test("deleting an order hides it from its buyer alone, and it stays in their data", async () => {
  const customer = aUser();
  const orderId = await buy(shop.gateway, aProduct(), { customer });
  await buy(shop.gateway, aProduct());
  expect(() => hideOrder(aUser().id, orderId)).toThrow("Order not found");
  hideOrder(customer.id, orderId);

  expect(listOwnOrders(customer.id, FIRST_PAGE).total).toBe(0);
  expect(findOrder(orderId).status).toBe("processing");
  expect(personalData(customer).orders).toMatchObject([{ address: ADDRESS, paid: naira(5000) }]);
});

test("buying again adds what is still to be had, and names the rest", async () => {
  const customer = aUser();
  putInCart(customer, aProduct({ name: "Last Jar", stock: 1 }));
  const orderId = await buy(shop.gateway, aProduct({ name: "Plenty" }), { customer, quantity: 2 });

  expect(buyAgain(customer.id, orderId)).toMatchObject([{ name: "Last Jar" }]);
  expect(viewCart({ userId: customer.id }).lines).toMatchObject([{ name: "Plenty", quantity: 2 }]);
});

test("users are found by part of a name or email, and a wildcard is only a character", () => {
  const ada = aUser({ name: "Ada Sample", email: "first@example.com" });
  aUser({ role: "admin", email: "second@example.com" });
  const find = (filters) => emailsOn(listUsers(filters, FIRST_PAGE));

  expect(find({ search: "ADA" })).toEqual([ada.email]);
  expect(find({ search: "First@" })).toEqual([ada.email]);
  expect(find({ role: "admin" })).toEqual(["second@example.com"]);
  expect(find({ search: "%" })).toEqual([]);
});

test.each(["ọlá", "Ola"])("a user with accents in their name is found by %s", (search) => {
  const { email } = aUser({ name: "Ọlá Sample" });
  expect(emailsOn(listUsers({ search }, FIRST_PAGE))).toEqual([email]);
});

test("subscribers are listed newest first or by email, and keep their first consent", () => {
  const [ada, bisi, chi] = ["ada", "bisi", "chi"].map((name) => `${name}@example.com`);
  for (const email of [bisi, ada, chi, bisi]) {
    letTimePass(DAY);
    subscribe(email);
  }
  expect(emailsOn(listSubscribers({}, FIRST_PAGE))).toEqual([chi, ada, bisi]);
  expect(emailsOn(listSubscribers({ byEmail: true }, { page: 2, size: 2 }))).toEqual([chi]);
  expect(emailsOn(listSubscribers({ search: "BIS" }, FIRST_PAGE))).toEqual([bisi]);
});

test("no cell of a CSV file runs as a formula, and numbers stay numbers", () => {
  const row = ["=1+1", "+234", "-x", "@a", "a;=1", 'Crème, "raw"', -5, null];
  expect(toCsv(["A"], [row])).toBe(
    `\uFEFFA\r\n'=1+1,'+234,'-x,'@a,"a;=1","Crème, ""raw""",-5,\r\n`,
  );
});
