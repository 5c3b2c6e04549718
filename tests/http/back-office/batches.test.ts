import { beforeAll, expect, test } from "vitest";
import { recallBatch } from "~/domain/batches/recall";
import { getBatch } from "~/domain/batches/records";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { orderLineRows, orderRow } from "~/domain/orders/records";
import { moderateReview, saveReview } from "~/domain/reviews/writing";
import { hashPassword } from "~/workflows/users/passwords";
import { aBatch } from "../../support/batches";
import { aProduct, aUser, buy } from "../../support/factories";
import { PASSWORD } from "../../support/samples";
import { withServedShop } from "../../support/served-shop";
import { visitor } from "../../support/visitor";

const shop = withServedShop();

let owner;
beforeAll(() => {
  owner = aUser({ role: "admin" });
});

const read = async (path) => (await visitor(shop).get(path)).text;

async function sendJson(method, path, body, token) {
  const headers = { "Content-Type": "application/json", Origin: shop.url };
  if (token) headers.Authorization = `Bearer ${token}`;
  const answer = await visitor(shop).send(path, { method, headers, body: JSON.stringify(body) });
  return JSON.parse(answer.text);
}

test("a recall leaves cached pages and the API's counts, and a count sent back leaves it be", async () => {
  const product = aProduct({ stock: 0, nafdacNumber: "A2-0000" });
  const batchId = aBatch(product, owner, { number: "A" });
  const [page, api] = [`/product/${product.slug}`, `/api/products/${product.id}`];
  expect(await read(page)).toMatch(/Best before.*NAFDAC number.*A2-0000/s);
  expect(JSON.parse(await read(api)).countInStock).toBe(5);

  recallBatch(batchId, owner.id);
  expect(await read(page)).not.toContain("Best before");
  expect(JSON.parse(await read(api))).toMatchObject({
    countInStock: 0,
    variants: [{ countInStock: 0, available: 0 }],
  });

  const { token } = await sendJson("POST", "/api/users/login", shop.admin);
  expect((await sendJson("PUT", api, { countInStock: 2 }, token)).countInStock).toBe(2);
  expect(getBatch(batchId).units).toBe(5);
});

test("only buyers' stars reach search engines, and they replace the API's", async () => {
  const product = aProduct({ rating: 5, reviewCount: 99 });
  const page = `/product/${product.slug}`;
  expect(await read(page)).not.toContain("aggregateRating");

  const customer = aUser();
  setOrderStatus(await buy(shop.gateway, product, { customer }), "delivered");
  const id = saveReview(customer.id, product.id, { author: "Sample", rating: 3, body: "" });
  expect(await read(page)).toContain('"ratingValue":3,"reviewCount":1');
  expect(JSON.parse(await read(`/api/products/${product.id}`))).toMatchObject({
    rating: 3,
    numReviews: 1,
  });

  moderateReview(id, { reply: "A sample reply" });
  expect(await read(page)).toContain("A sample reply");
});

test("ticking a recalled order among others ships only the others", async () => {
  const product = aProduct({ stock: 0 });
  const batchId = aBatch(product, owner, { number: "BAD" });
  const ids = [await buy(shop.gateway, product), await buy(shop.gateway, aProduct())];
  recallBatch(batchId, owner.id);
  const statuses = () => ids.map((id) => orderRow(id).status);

  const packer = visitor(shop);
  await packer.logIn(shop.admin);
  const ticked = ids.map((id) => ["order", id]);
  const { location } = await packer.post("/admin/packing?index", ticked);
  const { text } = await packer.get(location);
  expect(text).toMatch(/Batch BAD of .* is recalled/);
  expect(text).not.toContain("Ship anyway");

  await packer.post(location, { intent: "all" });
  expect(statuses()).toEqual(["processing", "processing"]);
  await packer.post(location, { intent: "others" });
  expect(statuses()).toEqual(["processing", "shipped"]);
});

test("staff correct a batch, and see no cost", async () => {
  const product = aProduct({ stock: 0 });
  aBatch(product, owner, { number: "A", days: 9, cost: 123_400 });
  const other = aBatch(product, owner, { number: "B", cost: 123_400 });
  const order = await buy(shop.gateway, product);

  const staff = visitor(shop);
  const { email } = aUser({ role: "staff", passwordHash: await hashPassword(PASSWORD) });
  await staff.logIn({ email, password: PASSWORD });
  const form = `/admin/orders/${order}/batches`;
  await staff.post(form, {
    "lines[0].id": orderLineRows(order)[0].id,
    "lines[0].portions[0].batchId": other,
    "lines[0].portions[0].quantity": 1,
  });

  for (const path of [
    form,
    `/admin/orders/${order}/invoice`,
    `/admin/packing/pick-list?order=${order}`,
  ]) {
    const { text } = await staff.get(path);
    expect(text, path).toContain("Batch B");
    expect(text, path).not.toMatch(/123400|1,234/);
  }
  expect(getBatch(other).units).toBe(4);
  expect((await staff.get(`/admin/batches/${other}`)).status).toBe(403);
});
