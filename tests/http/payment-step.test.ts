import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { db } from "~/db/connection";
import { findOrderDetail } from "~/domain/orders/detail";
import { findOrder } from "~/domain/orders/view";
import { findInstantTransfer } from "~/domain/payments/one-off-accounts";
import { aCode, aProduct, naira } from "../support/factories";
import { ADDRESS } from "../support/samples";
import { withServedShop } from "../support/served-shop";
import { visitor, wordsOf } from "../support/visitor";
import { offerEveryWay, orderByChat } from "../support/ways-to-pay";

const shop = withServedShop();
const INSTANT = { channel: "instant-transfer" };
let butter, soap;

beforeAll(() => {
  offerEveryWay({ paystackTransfer: true, guestCheckout: true });
  butter = aProduct({ stock: 100 });
  soap = aProduct({ name: "Black Soap", price: naira(2000), stock: 100 });
});

/** A guest with ₦7,000 of butter and soap. `press` sends the page's form as it was last read. */
async function atPayment(typed = {}) {
  const guest = visitor(shop);
  for (const { id } of [butter, soap]) await guest.post("/cart", { intent: "add", productId: id });
  const details = { ...ADDRESS, email: `${randomUUID()}@example.com`, ...typed };
  const { location: page } = await guest.post("/checkout", details);

  let shown;
  async function read() {
    const answer = await guest.get(page);
    shown = answer.text.match(/name="shown" value="(\w+)"/)?.[1];
    return wordsOf(answer);
  }
  await read();
  return {
    guest,
    page,
    details,
    read,
    id: page.split("/").pop(),
    press: (fields) => guest.post(page, { shown, ...fields }),
    remove: ({ variantId }) => guest.post("/belongings", { intent: "remove", variantId }),
  };
}

const latestAtGateway = () => shop.gateway.books.all()[0];
const transferAt = (path) => findInstantTransfer(path.split("reference=")[1]);
const namesOn = (orderId) => findOrder(orderId).lines.map((line) => line.name);

async function landing(browser, path) {
  const answer = await browser.get(path);
  return answer.location ? landing(browser, answer.location) : wordsOf(answer);
}

describe("an instant transfer", () => {
  test("keeps its one account through reloads and second presses, until it is paid", async () => {
    const { guest, press, read, id } = await atPayment();
    const { location } = await press(INSTANT);
    const { accountNumber } = transferAt(location).account;

    for (let load = 0; load < 2; load += 1) {
      expect(await landing(guest, location)).toMatch(
        new RegExp(`Amount ₦7,000 Copy .* Account number ${accountNumber} Copy`),
      );
    }
    expect(await read()).toContain("Have you sent ₦7,000 by instant transfer?");
    expect((await press(INSTANT)).location).toBe(location);
    expect(findOrderDetail(id).payments).toHaveLength(1);

    await shop.gateway.sendTransfer(accountNumber, naira(7000));
    expect(await landing(guest, location)).toMatch(/Paid.*Receipt/);
  });

  test("of the wrong amount is explained, and its account is no longer shown", async () => {
    const { guest, press } = await atPayment();
    const { location } = await press(INSTANT);
    const { accountNumber } = transferAt(location).account;
    await guest.get(location);
    await shop.gateway.sendTransfer(accountNumber, naira(700));

    const words = await landing(guest, location);
    expect(words).toMatch(/turned your transfer away.*Pay again/);
    expect(words).not.toContain(accountNumber);
    expect((await press(INSTANT)).location).toMatch(/^\/checkout\/transfer/);
    expect(latestAtGateway().reference).not.toBe(transferAt(location).reference);
  });

  test("that has expired hides its account, and a late one still shows as paid", async () => {
    const { guest, press } = await atPayment();
    const { location } = await press(INSTANT);
    const { reference, account } = transferAt(location);
    db.$client
      .prepare("UPDATE payments SET account = ? WHERE reference = ?")
      .run(JSON.stringify({ ...account, expiresAt: Date.now() }), reference);

    const words = await landing(guest, location);
    expect(words).toContain("This account number has expired");
    expect(words).not.toContain(account.accountNumber);

    await shop.gateway.pay(reference);
    expect(await landing(guest, location)).toMatch(/Paid.*Receipt/);
  });

  test("that came unannounced is found before the customer can pay again", async () => {
    const { guest, press, details, id } = await atPayment();
    const { reference } = transferAt((await press(INSTANT)).location);
    const { books } = shop.gateway;
    books.charge(books.byReference(reference));

    const { location: other } = await guest.post("/checkout", { ...details, city: "Ikeja" });
    expect(await landing(guest, other)).toContain("Have you sent ₦7,000");
    expect((await guest.post(other)).location).toBe(`/o/${findOrder(id).linkToken}`);
    expect(latestAtGateway().reference).toBe(reference);
  });

  test("pays an order from a chat on its link, which asks for an email", async () => {
    const id = orderByChat(butter, { address: ADDRESS });
    const [customer, link] = [visitor(shop), `/o/${findOrder(id).linkToken}`];
    const press = (fields) => customer.post(link, { intent: "card", ...INSTANT, ...fields });
    expect(await landing(customer, link)).toMatch(/₦5,000 Copy .* 0123456789 Copy/);
    expect(wordsOf(await press())).toContain("Email is required");

    const { location } = await press({ email: "chat@example.com" });
    await shop.gateway.sendTransfer(transferAt(location).account.accountNumber, naira(5000));
    expect(await landing(customer, location)).toMatch(/Paid.*Receipt/);
  });

  test("reloads its page for a lite visitor, unless paused", async () => {
    const { guest, press } = await atPayment();
    const { location } = await press(INSTANT);
    const refreshOf = async (path) =>
      (await guest.send(path, { headers: { "Save-Data": "on" } })).headers.get("Refresh");
    expect([await refreshOf(location), await refreshOf(`${location}&paused`)]).toEqual([
      "15",
      null,
    ]);
  });

  test("has no page for a strange reference, or for a card's", async () => {
    const { guest, press } = await atPayment();
    await press();
    for (const reference of ["", "nonsense", latestAtGateway().reference]) {
      expect((await guest.get(`/checkout/transfer?reference=${reference}`)).status).toBe(404);
    }
  });
});

describe("when the cart changes at the payment step", () => {
  test.each([{}, INSTANT])("paying with %j charges for what is left", async (way) => {
    const { read, remove, press } = await atPayment();
    await remove(soap);
    const words = await read();
    expect(words).toContain("Its total is now ₦5,000");
    expect(words).not.toContain("Black Soap");

    await press(way);
    expect(latestAtGateway().amount).toBe(naira(5000));
  });

  test("the order keeps its note and its consent to news", async () => {
    const typed = { note: "Gift wrap", marketingConsent: "on" };
    const { read, remove, press, details } = await atPayment(typed);
    await remove(soap);
    await read();

    await press({ method: "on-delivery" });
    const placed = "SELECT id FROM orders WHERE email = ? AND status <> 'checkout'";
    expect(findOrder(db.$client.prepare(placed).pluck().get(details.email))).toMatchObject({
      status: "processing",
      customerNote: "Gift wrap",
      marketingConsentAt: expect.any(Number),
    });
  });

  test("the order keeps its details and code, and a second press places no other", async () => {
    aCode({ code: "TENTH", percent: 10 });
    const { guest, read, remove, press, details } = await atPayment({ code: "TENTH" });
    await remove(soap);
    await read();

    const { location } = await press({ method: "on-delivery" });
    const words = await landing(guest, location);
    expect(words).toMatch(/₦4,500 to pay on delivery.*1 Sample Street/);
    expect(words).not.toContain("Black Soap");

    expect((await press({ method: "on-delivery" })).location).toBe(location);
    const placed = "SELECT count(*) FROM orders WHERE email = ? AND status <> 'checkout'";
    expect(db.$client.prepare(placed).pluck().get(details.email)).toBe(1);
  });

  test.each([{}, INSTANT, { method: "transfer" }])(
    "a page that still shows the old total charges nothing with %j",
    async (way) => {
      const { page, read, remove, press, id } = await atPayment();
      const attempts = shop.gateway.books.all().length;
      await remove(soap);

      expect((await press(way)).location).toBe(page);
      expect(await read()).toMatch(/you have not been charged/);
      expect(shop.gateway.books.all()).toHaveLength(attempts);
      expect(findOrder(id).status).toBe("checkout");
    },
  );

  test("a code that no longer applies is pointed out, not dropped", async () => {
    aCode({ code: "BIG", percent: 10, minimum: naira(6000) });
    const { guest, page, remove } = await atPayment({ code: "BIG" });
    await remove(soap);
    expect((await guest.get(page)).location).toBe("/checkout");
    expect(await landing(guest, "/checkout")).toMatch(/Your cart has changed.*₦6,000/);
  });

  test("an emptied cart cannot be paid for", async () => {
    const { remove, press, id } = await atPayment();
    await remove(soap);
    await remove(butter);
    expect((await press()).location).toBe("/checkout");
    expect(findOrderDetail(id).payments).toEqual([]);
  });

  test("a transfer already sent for the old total buys what it was for", async () => {
    const { guest, remove, press, id } = await atPayment();
    const { location } = await press(INSTANT);
    const { accountNumber } = transferAt(location).account;
    await remove(soap);
    const words = await landing(guest, location);
    expect(words).toContain("your money still counts");
    expect(words).not.toContain(accountNumber);

    await shop.gateway.sendTransfer(accountNumber, naira(7000));
    expect(findOrder(id).moneyState).toBe("paid");
    expect(namesOn(id)).toEqual(["Shea Butter", "Black Soap"]);
  });

  test("if the old page and the new are both paid, each payment has its order", async () => {
    const { read, remove, press, details } = await atPayment();
    await press();
    const old = latestAtGateway();
    await remove(soap);
    await read();
    await press();
    await shop.gateway.pay(latestAtGateway().reference);
    await shop.gateway.pay(old.reference);

    const orders = "SELECT total, paid, status FROM orders WHERE email = ? ORDER BY total";
    expect(db.$client.prepare(orders).all(details.email)).toEqual([
      { total: naira(5000), paid: naira(5000), status: "processing" },
      { total: naira(7000), paid: naira(7000), status: "processing" },
    ]);
  });
});
