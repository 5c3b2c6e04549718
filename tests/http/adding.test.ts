import { JSDOM } from "jsdom";
import { expect, test } from "vitest";
import { apiOf, checkoutOf } from "../support/api-client";
import { aProduct, aUser, checkOut, putInCart } from "../support/factories";
import { ADDRESS } from "../support/samples";
import { withServedShop } from "../support/served-shop";
import { visitor, wordsOf } from "../support/visitor";

const shop = withServedShop();

async function aShopper() {
  const browser = visitor(shop);
  await browser.register();
  const count = async () =>
    JSON.parse((await browser.get("/belongings")).text).belongings.cart.itemCount;
  return { browser, count };
}

async function addFormOf(browser, { slug }) {
  const { window } = new JSDOM((await browser.get(`/product/${slug}`)).text);
  const { form } = window.document.querySelector("main [name=intent][value=add]");
  return [...new window.FormData(form)];
}

test("a page's Add to Cart adds once for a double tap, and again from the next page", async () => {
  const [{ browser, count }, product] = [await aShopper(), aProduct()];
  for (const expected of [1, 2]) {
    const fields = await addFormOf(browser, product);
    await Promise.all([browser.post("/cart", fields), browser.post("/cart", fields)]);
    expect(await count()).toBe(expected);
  }
});

test("each of a program's adds counts", async () => {
  const { browser, count } = await aShopper();
  const fields = { intent: "add", productId: aProduct().id };
  await browser.post("/cart", fields);
  await browser.post("/cart", fields);
  expect(await count()).toBe(2);
});

test("a refusal for stock names the item, at checkout and on adding", async () => {
  const { browser } = await aShopper();
  const scarce = aProduct({ name: "Scarce Serum", stock: 2, sizes: ["30 ml"] });
  const add = async (quantity) => {
    const fields = { intent: "add", productId: scarce.id, option0: "30 ml", quantity };
    return JSON.parse((await browser.post("/belongings", fields)).text).problem;
  };
  expect(await add(3)).toMatch(
    /Exceeds available inventory: we have only 2 of Scarce Serum.*30 ml/,
  );

  await browser.post("/cart", { intent: "add", productId: aProduct().id });
  await add(2);
  const rival = aUser();
  putInCart(rival, scarce, 2);
  checkOut(rival);
  expect(wordsOf(await browser.post("/checkout", ADDRESS))).toContain(
    "Exceeds available inventory: another buyer is paying for the last of Scarce Serum",
  );
});

test("the API keeps its message for stock, and names the item beside it", async () => {
  const client = await (await apiOf(shop)).register();
  const gone = aProduct({ name: "Gone Gloss", stock: 0 });
  expect((await client.send("POST", "/checkout", checkoutOf(gone))).body).toEqual({
    message: "Out of stock",
    detail: "Out of stock: Gone Gloss",
  });
});
