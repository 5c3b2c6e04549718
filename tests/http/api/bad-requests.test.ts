import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { apiOf, checkoutOf } from "../../support/api-client";
import { aProduct } from "../../support/factories";
import { withServedShop } from "../../support/served-shop";

const APP = "https://app.example.com";
const shop = withServedShop({ env: { API_ORIGINS: APP } });
let api;
let admin;

beforeAll(async () => {
  api = await apiOf(shop);
  admin = await api.logIn(shop.admin);
});

test.each([
  ["POST", "/users/login", "{nope", 400, "The body is not valid JSON"],
  ["POST", "/users/login", "[]", 400, "The body must be a JSON object"],
  [
    "POST",
    "/users/login",
    { email: "no@example.com", password: "wrong" },
    401,
    "Incorrect credentials",
  ],
  [
    "POST",
    "/subscribe",
    { email: "x".repeat(300_000) },
    413,
    "That is more than the shop can take at once.",
  ],
  ["POST", "/cart", { productId: true }, 400, "productId is not valid"],
  ["POST", "/cart", { productId: "1", quantity: 1.5 }, 400, "Quantity must be a whole number"],
  ["POST", "/cart", { productId: "64f0c0ffee" }, 404, "Product not found"],
  ["POST", "/checkout", { checkoutItems: [] }, 400, "Your cart is empty"],
  ["POST", "/products", {}, 400, "Name is required"],
  ["POST", "/upload", {}, 400, "Send the image as multipart/form-data"],
  ["GET", "/products?limit=1001", undefined, 400, "limit must be a whole number from 1 to 1000"],
  ["GET", "/products/%ZZ", undefined, 404, "Product not found"],
  ["GET", "/products/similar/999", undefined, 404, "Product not found"],
  ["PUT", "/admin/orders/none", { status: "Shipped" }, 404, "Order not found"],
  ["DELETE", "/admin/users/none", undefined, 404, "User not found"],
  ["PATCH", "/cart", {}, 405, "This path takes GET, POST, PUT, DELETE"],
  ["GET", "/nothing", undefined, 404, "There is no such call"],
  ["GET", "", undefined, 404, "There is no such call"],
])("%s %s is refused in words (%#)", async (method, path, payload, status, message) => {
  expect(await admin.send(method, path, payload)).toMatchObject({ status, body: { message } });
});

test("no field of any call, whatever it holds, causes a server error", async () => {
  const product = aProduct({ stock: 10_000 });
  const sensible = {
    ...checkoutOf(product),
    productId: product.id,
    quantity: 1,
    guestId: "guest_1",
  };
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(1e308, -1, "", "\0", [null], [[]], { _id: [] }),
  );

  for (const [template, methods] of Object.entries(api.document.paths)) {
    for (const [method, { requestBody }] of Object.entries(methods)) {
      const path = template
        .replace("/api", "")
        .replace("{id}", template.includes("users") ? "99" : product.id);
      const fields = Object.keys(requestBody?.content["application/json"]?.schema.properties ?? {});
      for (const [index, field] of fields.entries()) {
        for (const value of fc.sample(odd, { seed: index, numRuns: 6 })) {
          const { status } = await admin.send(method.toUpperCase(), path, {
            ...sensible,
            [field]: value,
          });
          expect(status, `${method} ${path} ${field}=${JSON.stringify(value)}`).toBeLessThan(500);
        }
      }
    }
  }
});

test("only the configured origins may call from a browser", async () => {
  const allowedFor = async (method, Origin) => {
    const { headers } = await fetch(`${shop.url}/api/products`, { method, headers: { Origin } });
    return headers.get("Access-Control-Allow-Origin");
  };
  expect(await allowedFor("GET", APP)).toBe(APP);
  expect(await allowedFor("OPTIONS", APP)).toBe(APP);
  expect(await allowedFor("GET", "https://other.example.com")).toBeNull();
});
