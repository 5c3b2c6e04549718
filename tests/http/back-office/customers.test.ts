import { beforeAll, expect, test } from "vitest";
import { db } from "~/db/connection";
import { customerRow } from "~/domain/customers/records";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { addNote, orderRow } from "~/domain/orders/records";
import { confirmTransfer } from "~/domain/payments/by-hand";
import { NO_ACTOR } from "~/lib/audit";
import { aProduct, naira } from "../../support/factories";
import { lines } from "../../support/importing";
import { multipart } from "../../support/photos";
import { ADDRESS } from "../../support/samples";
import { aCustomer } from "../../support/selling";
import { withServedShop } from "../../support/served-shop";
import { visitor, wordsOf } from "../../support/visitor";
import { offerEveryWay, orderByChat } from "../../support/ways-to-pay";

const shop = withServedShop();
const LIST = "/admin/customers";
let owner, soap, oil;

beforeAll(async () => {
  offerEveryWay();
  soap = aProduct({ name: "Black Soap", brand: "Dudu", sku: "BS-1", stock: 100 });
  oil = aProduct({ name: "Marula Oil", price: naira(20_000), stock: 100 });
  owner = await visitor(shop).loggedIn(shop.admin);
});

const read = async (path) => wordsOf(await owner.get(path));
async function post(path, fields) {
  const answer = await owner.post(path, fields);
  return answer.location ? read(answer.location) : wordsOf(answer);
}

function sold(product, person) {
  const id = orderByChat(product, { deliveryFee: 0, ...person });
  confirmTransfer({ orderId: id, amount: orderRow(id).total, actorId: NO_ACTOR });
  setOrderStatus(id, "delivered", NO_ACTOR);
  return orderRow(id);
}

test("the list and its CSV follow the filter, and orders are found by product and SKU", async () => {
  const { number } = sold(soap, { name: "Soap Buyer", phone: "+2348020000001" });
  const { customerId } = sold(oil, { name: "Oil Buyer", phone: "+2348020000002" });
  await post(`${LIST}/${customerId}`, { intent: "details", name: "Oil Buyer", tags: "VIP" });
  orderByChat(oil, { name: "Late Payer", phone: "+2348020000003", deliveryFee: 0 });

  for (const [query, names] of [
    ["bought=dudu", ["Soap Buyer"]],
    ["bought=bs-1", ["Soap Buyer"]],
    ["tag=vip", ["Oil Buyer"]],
    ["minSpend=10,000", ["Oil Buyer"]],
    ["owing=on", ["Late Payer"]],
    ["quietDays=30", []],
  ]) {
    for (const text of [
      await read(`${LIST}?${query}`),
      (await owner.get(`${LIST}/export?${query}`)).text,
    ]) {
      expect(text.match(/\w+ (Buyer|Payer)/g) ?? [], query).toEqual(names);
    }
  }
  for (const search of ["black soap", "BS-1"]) {
    expect((await read(`/admin/orders?search=${search}`)).match(/#[2-9A-Z]{6}/g)).toEqual([
      `#${number}`,
    ]);
  }
});

test("two records become one with all their orders and credit, once", async () => {
  const [kept, other] = [
    aCustomer({ credit: naira(100) }),
    aCustomer({ credit: naira(250), discountPercent: 10 }),
  ];
  for (let press = 0; press < 2; press += 1)
    await post(`${LIST}/${kept}/merge`, { otherId: other });

  expect(customerRow(kept)).toMatchObject({
    orderCount: 2,
    storeCredit: naira(350),
    discountPercent: 10,
  });
  expect(await read(`${LIST}/${kept}`)).toContain("₦350");
  expect((await owner.get(`${LIST}/${other}`)).status).toBe(404);
});

test("a chat buyer is exported and erased with the notes, and the books stay", async () => {
  const address = { ...ADDRESS, firstName: "Zainab", address: "9 Secret Close" };
  const person = { name: "Zainab", phone: "+2348020000009", email: "zainab@example.com", address };
  const { id, customerId } = sold(soap, person);
  const page = `${LIST}/${customerId}`;
  addNote(id, "Zainab has eczema", NO_ACTOR);
  await post(page, { intent: "details", name: "Zainab", note: "Secret allergy", hasConsent: "on" });
  expect((await owner.get(`${page}/export`)).text).toMatch(/Secret allergy.*eczema/s);

  const books = async () => (await owner.get("/admin/reports/export")).text;
  const before = await books();
  await post(`${page}/erase`, {});
  expect(await books()).toBe(before);

  const tables = db.$client.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck();
  const holders = tables.all().filter((table) => {
    const rows = db.$client.prepare(`SELECT * FROM "${table}"`).all();
    return /zainab|Secret (Close|allergy)|8020000009/i.test(JSON.stringify(rows));
  });
  expect(holders).toEqual([]);
});

test("someone who has credit is not erased, and the page says why", async () => {
  const id = aCustomer({ credit: naira(500) });
  expect(await post(`${LIST}/${id}/erase`, {})).toContain("They have ₦500 of store credit");
  expect(customerRow(id).storeCredit).toBe(naira(500));
});

test("customers are imported through the same preview", async () => {
  const file = Buffer.from(lines("Name,Phone", "Imported One,0802 000 0011"));
  const { location } = await owner.post("/admin/import?index", multipart({ file }));
  const preview = await read(location);
  expect(preview).toContain("Import 1 customer");
  expect(preview).not.toMatch(/stock of|Starting stock|Lowest price/);
  expect(await read(`${LIST}?search=imported`)).toContain("No customer matches");

  await owner.post(location, {});
  await expect.poll(() => read(location), { timeout: 20_000 }).toContain("See the customers");
  expect(await read(`${LIST}?search=imported`)).toContain("Imported One");
});
