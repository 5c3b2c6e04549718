import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { transaction } from "~/db/connection";
import { findCategory } from "~/domain/catalogue/categories";
import { giveConsent } from "~/domain/customers/consent";
import { addExpense, listExpenses } from "~/domain/expenses";
import { courierPayOf, setCourierPay } from "~/domain/orders/fulfilling/courier-pay";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { orderRow } from "~/domain/orders/records";
import { startAttempt, stopRechecking } from "~/domain/payments/attempts";
import { setConfirming } from "~/domain/payments/confirming";
import { findSubscriber } from "~/domain/users/subscribers";
import { atTime, DAY, HOUR } from "~/lib/clock";
import { formatDay, parseDay } from "~/lib/dates";
import { aBatch } from "../../support/batches";
import { updateVariant } from "../../support/catalogue";
import { aCode, aProduct, aUser, checkOut, naira, putInCart } from "../../support/factories";
import { aLetter } from "../../support/letters";
import { linkIn, startMailServer } from "../../support/mail-server";
import { openForm } from "../../support/page-forms";
import { ADDRESS } from "../../support/samples";
import { withServedShop } from "../../support/served-shop";
import { visitor, wordsOf } from "../../support/visitor";
import { orderByChat } from "../../support/ways-to-pay";

const env = {};
let smtp, owner;
beforeAll(async () => {
  smtp = await startMailServer();
  Object.assign(env, smtp.env);
});
afterAll(() => smtp.stop());
const shop = withServedShop({ env });
beforeAll(async () => {
  owner = await visitor(shop).loggedIn(shop.admin);
});

const words = async (path) => wordsOf(await owner.get(path));
const followed = async (browser, answer) => wordsOf(await browser.get(answer.location));

async function chatOn(path, phone) {
  const [, text] =
    (await owner.get(path)).text.match(`wa.me/${phone.slice(1)}\\?text=([^"]+)`) ?? [];
  return text && decodeURIComponent(text);
}

test("someone running out is listed with a message whose link fills a cart, once", async () => {
  const product = aProduct({ name: "Refill Oil", sizes: ["50 ml", "200 ml"], stock: 3 });
  const form = await openForm(owner, `/admin/products/${product.id}/refills`);
  const refused = await form.save({ days: "10", "sizes[1].days": "1.5" });
  expect(refused.words).toContain("Days must be a whole number from 1 to 730");
  expect((await refused.save({ "sizes[1].days": "15" })).words).toContain("Days saved");

  const phone = "+2348030000001";
  const items = [{ variantId: product.variantIds[1], quantity: 2 }];
  atTime(Date.now() - 26 * DAY, () =>
    setOrderStatus(
      orderByChat(product, { phone, name: "Sample refiller", items }),
      "shipped",
      null,
    ),
  );
  const message = await chatOn("/admin/refills", phone);
  expect(message).toContain(
    "Hello Sample refiller, this is Shea. By now your Refill Oil (200 ml) may",
  );

  const buyer = visitor(shop);
  const link = message.split(" ").at(-1);
  await buyer.get(link);
  const cart = await followed(buyer, await buyer.get(link));
  expect(cart).toContain("We have only 1 of Refill Oil (200 ml).");
  expect(cart).toContain("Subtotal (1 item)");

  const id = (await owner.get("/admin/refills")).text.match(/name="id" value="([^"]+)"/)[1];
  await owner.post("/admin/refills", { id, intent: "done" });
  expect(await chatOn("/admin/refills", phone)).toBeUndefined();
  await owner.post("/admin/refills", { id, intent: "undo" });
  expect(await chatOn("/admin/refills", phone)).toBe(message);

  orderByChat(product, { phone });
  expect(await words("/admin/refills")).toContain("No one is running out");
});

test("a cart link names no draft, and one that is cut short says so", async () => {
  const buyer = visitor(shop);
  const draft = aProduct({ name: "Secret", draft: true });
  const page = await followed(
    buyer,
    await buyer.get(`/cart/fill?items=${draft.variantId}x1-999999x1`),
  );
  expect(page).toContain("One item is no longer sold.");
  expect(page).not.toContain("Secret");
  expect(await followed(buyer, await buyer.get("/cart/fill?items=12"))).toContain("not complete");
});

test("a checkout left unpaid is listed until it is being paid, or its customer orders another way", async () => {
  const product = aProduct({ name: "Left Balm" });
  const phone = "+2348030000002";
  const customer = aUser();
  putInCart(customer, product);
  const leave = () => checkOut(customer, { address: { ...ADDRESS, phone } });
  // Without its job, whose answer from the gateway would race with this test.
  const reference = transaction(() => {
    const attempt = atTime(Date.now() - 5 * HOUR, () => startAttempt(leave()));
    stopRechecking(attempt.reference);
    return attempt.reference;
  });
  atTime(Date.now() - HOUR, leave);
  expect(await chatOn("/admin/unfinished", phone)).toContain(
    `/cart/fill?items=${product.variantId}x1&`,
  );
  expect((await words("/admin/unfinished")).match(/1 × Left Balm/g)).toHaveLength(1);

  setConfirming(reference, true);
  expect(await chatOn("/admin/unfinished", phone)).toBeUndefined();
  setConfirming(reference, false);
  orderByChat(product, { phone });
  expect(await chatOn("/admin/unfinished", phone)).toContain(
    "We have not yet had your ₦5,000 for order",
  );
  expect((await words("/admin/unfinished")).match(/1 × Left Balm/g)).toHaveLength(1);
});

test("a short-dated batch is offered to its product's buyers: preview, test, count, send and unsubscribe", async () => {
  const product = aProduct({ name: "Short Cream" });
  const email = "past@example.com";
  giveConsent(orderRow(orderByChat(product, { phone: "+2348030000003", email })).customerId);
  orderByChat(product, { phone: "+2348030000004", email: "quiet@example.com" });
  const batchId = aBatch(product, aUser({ role: "admin" }), { number: "SHORT", days: 20 });
  const path = `/admin/letters/new/edit?batch=${batchId}`;
  expect((await owner.get("/admin/batches")).text).toContain(path);

  const form = await openForm(owner, path);
  const refused = await form.save({
    products: "Short Creme",
    subject: "Kept\r\nBcc: x@example.com",
  });
  expect(refused.words).toContain("No product is called “Short Creme”");
  expect(refused.fields.get("productId")).toBe(String(product.id));
  const mended = { products: "short cream", subject: "While it lasts" };
  expect((await refused.save(mended)).words).toContain("It would go to 1 person.");
  await refused.save(mended);
  expect((await words("/admin/letters")).match(/While it lasts/g)).toHaveLength(1);

  const letter = await openForm(owner, "/admin/letters/1");
  expect((await letter.save({ intent: "test" })).words).toContain(
    `A test has gone to ${shop.admin.email}`,
  );
  expect(smtp.to(shop.admin.email).at(-1).subject).toBe("Test: While it lasts");
  expect((await letter.save({ intent: "send" })).words).toContain("It is going to 1 person");
  expect((await letter.save({ intent: "send" })).words).toContain("It had already been started");
  await vi.waitFor(
    async () => expect(await words("/admin/letters/1")).toContain("Sent: 1 "),
    20_000,
  );

  const letters = smtp.inbox.filter(({ subject }) => subject === "While it lasts");
  expect(letters.map(({ recipients }) => recipients)).toEqual([[email]]);
  expect(await chatOn("/admin/letters/1/whatsapp", "+2348030000003")).toContain(
    "Short Cream: ₦5,000",
  );
  const body = new URLSearchParams({ "List-Unsubscribe": "One-Click" });
  await fetch(linkIn(letters[0], "/unsubscribe"), { method: "POST", body });
  expect(findSubscriber({ email })).toBeUndefined();
  expect(await words("/admin/letters/1/whatsapp")).toContain("No one is left");
});

test("a rule's form keeps what it is limited to, and names what it cannot find", async () => {
  const [twin] = [1, 2].map(() => aProduct({ name: "Twin Soap", brand: "Ọṣẹ" }));
  updateVariant(aProduct({ name: "Lotion", sizes: ["50 ml", "400 ml"] }).variantId, {
    sku: "LOT-50",
  });
  const hair = String(findCategory("hair").id);
  const form = await openForm(owner, "/admin/discounts/add-rule");
  const typed = { name: "3 for 2", buyCount: "3", categories: hair, brands: "ose", active: null };
  for (const [changes, message] of [
    [{ percent: "5" }, "Enter either a percent or an amount"],
    [{ products: "LOT-50" }, "One size or shade cannot be named by itself"],
    [{ brands: "Osee" }, "No product has the brand “Osee”"],
    [{ products: "Twin Soap" }, "More than one product is called “Twin Soap”"],
  ]) {
    const refused = await form.save({ ...typed, ...changes });
    expect(refused.words).toContain(message);
    expect(refused.fields.getAll("categories")).toEqual([hair]);
  }

  expect((await form.save({ ...typed, categories: "999" })).words).toContain("has been deleted");
  const saved = await form.save({
    ...typed,
    products: `${shop.url}/product/${twin.slug}?option0=x`,
  });
  expect(saved.words).toContain("3 for 2 The cheapest of 3 free Hair, Ọṣẹ or Twin Soap");
  const [path] = (await owner.get("/admin/discounts")).text.match(
    /\/admin\/discounts\/\d+(?=">3 for)/,
  );
  expect((await (await openForm(owner, path)).save()).words).toContain("Hair, Ọṣẹ or Twin Soap");
});

test("expenses and a courier's pay come off the profit, once, and can be taken back", async () => {
  const today = formatDay(Date.now());
  const profit = async () => {
    const { text } = await owner.get("/admin/reports/export?by=month&from=2000-01-01");
    const rows = text
      .trim()
      .split("\r\n")
      .map((row) => row.split(","));
    expect(rows[0].slice(-4)).toEqual([
      "Not yet paid",
      "Units without a cost",
      "Expenses",
      "Profit",
    ]);
    return rows.slice(1).reduce((total, row) => total + Number(row.at(-1)), 0);
  };
  const orderId = orderByChat(aProduct(), { address: ADDRESS });
  const before = await profit();

  const form = await openForm(owner, "/admin/expenses?index");
  const refused = await form.save({
    amount: "12.500",
    kind: "rent",
    paidOn: "2999-01-01",
    note: "=Shop",
  });
  expect(refused.words).toMatch(/Date cannot be after today.*Amount must be an amount in Naira/);
  for (let sent = 0; sent < 2; sent++) await refused.save({ amount: "₦12,500", paidOn: today });
  expect((await owner.get("/admin/reports/export?book=expenses")).text).toContain(
    `${today},Rent,12500,'=Shop,`,
  );

  const ship = (paid) => owner.post("/admin/packing?index", { order: orderId, paid });
  expect((await ship("1,5")).location).toContain(`order=${orderId}&paid=1%2C5`);
  await owner.post((await ship("1,500")).location, { intent: "all" });
  expect(await words(`/admin/orders/${orderId}`)).toContain("What delivery cost you: ₦1,500");
  expect(await profit()).toBe(before - 14_000);
  expect(await words("/admin/reports")).toMatch(
    /Riders and couriers −₦1,500 ₦0 Rent −₦12,500 ₦0 Profit/,
  );

  await owner.post(`/admin/orders/${orderId}`, { intent: "courier-1", parcel: 1, courierPay: "" });
  await owner.post("/admin/expenses/1/delete");
  expect(await profit()).toBe(before);
});

test("staff can mend a courier's pay only on the day that it was recorded", () => {
  const [staff, orderId] = [aUser({ role: "staff" }), orderByChat(aProduct())];
  const pay = (amount) => setCourierPay(orderId, 1, naira(amount), staff.id);
  atTime(Date.now() - DAY, () => [15_000, 1500].forEach(pay));
  expect(() => pay(0)).toThrow("Only an admin");
  expect(courierPayOf(orderId)).toEqual([{ parcel: 1, paid: naira(1500) }]);
});

test("an advert's link is made only for the shop's own pages", async () => {
  const form = await openForm(owner, "/admin/adverts");
  const make = (page) =>
    owner.post("/admin/adverts", { source: "Instagram", campaign: "Easter Sale", page });
  expect(form.words).toContain("Feed address");
  expect((await make(`${shop.url}/product/x`)).text).toContain(
    "/product/x?utm_source=instagram&amp;utm_campaign=easter-sale",
  );
  expect(wordsOf(await make("https://example.com/"))).toContain("Paste a link that begins with");
});

test.each([
  [
    "a code",
    () => `/admin/discounts/${aCode({ code: "STALE", percent: 10 }).id}`,
    { active: null, percent: "15" },
    { minimum: "9,000" },
  ],
  [
    "a letter",
    () => `/admin/letters/${aLetter()}/edit`,
    { owing: "on", subject: "Theirs" },
    { body: "Mine" },
  ],
  [
    "an expense",
    () => {
      addExpense(
        { paidOn: parseDay("2020-01-01"), amount: naira(500), kind: "rent", note: "" },
        null,
      );
      return `/admin/expenses/${listExpenses({ from: 0, to: parseDay("2020-01-01") }, { page: 1, size: 1 }).items[0].id}`;
    },
    { amount: "700" },
    { note: "Mine" },
  ],
  [
    "a product's days",
    () => `/admin/products/${aProduct({ sizes: ["S", "L"] }).id}/refills`,
    { "sizes[1].days": "60" },
    { days: "30" },
  ],
])(
  "the form of %s, opened earlier, keeps another's change and asks before replacing it",
  async (_, make, theirs, mine) => {
    const path = make();
    const earlier = await openForm(owner, path);
    await (await openForm(owner, path)).save(theirs);
    expect((await earlier.save(mine)).isSaved).toBe(true);
    const { fields } = await openForm(owner, path);
    for (const [name, value] of Object.entries({ ...theirs, ...mine }))
      expect(fields.get(name), name).toBe(value);

    const contested = Object.keys(theirs).at(-1);
    const asked = await earlier.save({ [contested]: "45" });
    expect(asked.words).toContain("Someone changed this");
    expect((await asked.save()).isSaved).toBe(true);
    expect((await openForm(owner, path)).fields.get(contested)).toBe("45");
  },
);
