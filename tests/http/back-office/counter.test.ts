import { afterEach, beforeAll, expect, test } from "vitest";
import { pricedVariant } from "~/domain/catalogue/priced-variants";
import { moneyBreaches, stockBreaches } from "~/domain/consistency";
import { customerRow } from "~/domain/customers/records";
import { findOrderDetail } from "~/domain/orders/detail";
import { orderRow } from "~/domain/orders/records";
import { formatDate } from "~/lib/dates";
import { updateProduct, updateVariant } from "../../support/catalogue";
import { aProduct, buy, mailTo, naira } from "../../support/factories";
import { openLiveForm } from "../../support/live-form";
import { openForm } from "../../support/page-forms";
import { aCustomer, aSeller } from "../../support/selling";
import { withServedShop } from "../../support/served-shop";
import { visitor, wordsOf } from "../../support/visitor";

const shop = withServedShop();
let owner, junior, butter;

beforeAll(async () => {
  owner = await visitor(shop).loggedIn(shop.admin);
  junior = await aSeller(shop, "Sample junior", { grants: [] });
  butter = aProduct({ stock: 200 });
});

afterEach(() => expect([...stockBreaches(), ...moneyBreaches()]).toEqual([]));

const counter = (typed, browser = owner) => openLiveForm(browser, "/admin/counter", typed);
const ringUp = ({ variantId }, typed, browser) => counter({ add: variantId, ...typed }, browser);
const stockOf = ({ variantId }) => pricedVariant(variantId).onHand;
const paymentsOf = (id) =>
  Object.fromEntries(findOrderDetail(id).payments.map((one) => [one.method, one.received / 100]));

test("a cash sale gives change, and sells once whichever button is pressed again", async () => {
  const soap = aProduct({ price: naira(3500) });
  const form = await ringUp(soap, { cash: "5,000" });
  expect(form.words).toContain("Total ₦3,500 Change ₦1,500");

  const { id, words } = await form.send({ method: "cash" });
  expect(words).toMatch(/Give ₦1,500 change .*Total ₦3,500 Cash ₦5,000 Change ₦1,500/);
  const again = await form.send({ method: "pos", cash: "" });
  expect(again).toMatchObject({ id, words: expect.stringContaining("had already been recorded") });
  expect([paymentsOf(id), stockOf(soap)]).toEqual([{ cash: 3500 }, 9]);
  expect(orderRow(id)).toMatchObject({ status: "delivered", channel: "walk-in", customerId: null });

  const back = await form.press();
  expect(back.words).toContain("This is a new one");
  expect(back.typed.formId).not.toBe(form.typed.formId);
});

test("a scan adds its item, and a code that two variants share asks which", async () => {
  const oil = aProduct({ name: "Baobab Oil", sku: "OIL-1", sizes: ["50 ml", "100 ml"] });
  updateVariant(oil.variantIds[1], { barcode: "012345678905" });
  const scan = (form, search) => form.press({ search, find: "" });

  const twice = await scan(await scan(await counter(), "012345678905"), "0012345678905");
  expect(twice.typed).toMatchObject({ [`units.v${oil.variantIds[1]}`]: "2", search: "" });
  expect((await scan(twice, "oil-1")).words).toMatch(/Found Baobab Oil .*Total ₦10,000/);
  expect((await scan(twice, '"?*')).words).toMatch(/No products found.*Total ₦10,000/);
});

test("a split is recorded part by part, with the button taking the rest", async () => {
  const customer = aCustomer({ credit: naira(500) });
  const parts = { customer, credit: "500", transfer: "1000", cash: "2000" };
  const form = await (await ringUp(butter, { customer })).press(parts);
  expect(form.words).toContain("₦1,500 left to pay");

  const { id } = await form.send({ method: "pos" });
  expect(paymentsOf(id)).toEqual({ "store-credit": 500, transfer: 1000, cash: 2000, pos: 1500 });
  expect(customerRow(customer).storeCredit).toBe(0);
});

test.each([
  [{ method: "cash", pos: "3000", transfer: "2500" }, "come to ₦5,500, which is more than ₦5,000"],
  [{ method: "cash", pos: "3000", cash: "1000" }, "₦1,000 in cash leaves ₦1,000 to pay"],
  [{ method: "pos", cash: "5000" }, "nothing is left for “POS machine”"],
  [{ method: "cash", cash: "plenty" }, "Cash given must be"],
  [{ method: "store-credit" }, "Choose the customer whose store credit this is"],
  [{ method: "account" }, "Only a customer with days to pay"],
  [{ method: "cash", oneOffName: "Gift wrap" }, "Press Add to put the one-off item in the sale"],
  [{}, "Press the way that they pay"],
])("%o sells nothing, says why and keeps what was typed", async (typed, why) => {
  const before = stockOf(butter);
  const refused = await (await ringUp(butter)).send(typed);
  expect(refused.words).toContain(why);
  const { method: _pressed, ...fields } = typed;
  expect(refused.typed).toMatchObject({ ...fields, [`units.v${butter.variantId}`]: "1" });
  expect(stockOf(butter)).toBe(before);
});

test("a form opened earlier is refused once the stock, the price or the credit has gone", async () => {
  const [last, cream] = [aProduct({ stock: 1 }), aProduct()];
  const customer = aCustomer({ credit: naira(5000) });
  const openTwo = (product, typed) => Promise.all([ringUp(product, typed), ringUp(product, typed)]);

  const [first, second] = await openTwo(last);
  await first.send({ method: "cash" });
  expect((await second.send({ method: "cash" })).words).toMatch(/sold out/i);

  const [one, other] = await openTwo(butter, { customer });
  await one.send({ method: "store-credit" });
  expect((await other.send({ method: "store-credit" })).words).toContain("Only ₦0 of store credit");

  const form = await ringUp(cream);
  updateProduct(cream.id, { price: naira(4000) });
  const refused = await form.send({ method: "pos" });
  expect(refused.words).toContain("The total is now ₦4,000, not the ₦5,000 that was shown");
  expect(paymentsOf((await refused.send({ method: "pos" })).id)).toEqual({ pos: 4000 });
});

test("a one-off item is sold and reported, and is never a product", async () => {
  const wrap = { oneOffName: "Gift wrap", oneOffPrice: "700", addOneOff: "" };
  const form = await (await (await (await counter()).press(wrap)).press(wrap)).press(wrap);
  const { id, words } = await (await form.press({ removeOneOff: 0 })).send({ method: "cash" });
  expect(words).toContain("Gift wrap 2 × ₦700 ₦1,400");

  expect(wordsOf(await owner.get("/admin/reports?by=product"))).toContain("Gift wrap");
  for (const path of ["/admin/products", "/admin/products?state=deleted", "/collections/all"]) {
    expect(wordsOf(await owner.get(path))).not.toContain("Gift wrap");
  }
  const [{ productId }] = findOrderDetail(id).lines;
  expect((await owner.get(`/admin/products/${productId}/edit`)).status).toBe(404);
  const cancel = await openForm(owner, `/admin/orders/${id}/cancel`);
  expect((await cancel.save({ returned: "on" })).isSaved).toBe(true);
});

test("a reseller takes goods on account, at their discount", async () => {
  const customer = aCustomer({ discountPercent: 20, daysToPay: 7 });
  const form = await ringUp(butter, { customer }, junior);
  const { id, words } = await form.send({ method: "account", cash: "1000" });
  expect(words).toContain(`To pay by ${formatDate(orderRow(id).dueAt)}: ₦3,000`);
});

test("staff without the ticks give no discount, and their transfer stays awaited", async () => {
  const form = await ringUp(butter, {}, junior);
  expect(form.typed).not.toHaveProperty("discount");
  const refused = await form.send({ method: "cash", discount: "1" });
  expect(refused.words).toContain("You may not give discounts");

  const { id, words } = await form.send({ method: "transfer", cash: "1000" });
  expect(words).toContain("Transfer awaited: ₦4,000");
  expect(paymentsOf(id)).toEqual({ cash: 1000 });
  expect(orderRow(id).claimedAmount).toBe(naira(4000));
});

test("a receipt is mailed once for two presses, and not for an order from the website", async () => {
  const { id } = await (await ringUp(butter)).send({ method: "pos" });
  const email = "receipt@example.com";
  await owner.post(`/admin/counter/${id}`, { email });
  await owner.post(`/admin/counter/${id}`, { email });
  expect(mailTo({ email })).toEqual(["receipt"]);

  const online = await buy(shop.gateway, butter);
  await junior.post(`/admin/counter/${online}`, { email });
  expect(orderRow(online).email).not.toBe(email);
});

test("staff see their own takings and count blind, and the owner sees the difference", async () => {
  const seller = await aSeller(shop, "Sample seller", { grants: [] });
  await (await ringUp(butter, {}, seller)).send({ method: "cash", pos: "2000" });

  const own = await openForm(seller, "/admin/counter/takings");
  expect(own.words).toMatch(/Your takings.* Total ₦5,000 Cash ₦3,000 POS machine ₦2,000/);
  const { words } = await own.save({ counted: "100" });
  expect(words).toContain("₦100 counted");
  expect(words).not.toContain("short");
  expect((await seller.post("/admin/counter/takings", { refundId: 1 })).status).toBe(403);

  const all = wordsOf(await owner.get("/admin/counter/takings?day=nonsense"));
  expect(all).toMatch(/Sample seller ₦3,000 ₦2,000 .*₦100 counted ₦[\d,]+ short/);
});
