import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { editMark } from "~/domain/orders/changing/rules";
import { findOrderDetail } from "~/domain/orders/detail";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { setVat } from "~/domain/orders/invoice";
import { findOrder } from "~/domain/orders/view";
import { claimTransfer } from "~/domain/payments/transfer-claims";
import { findUser } from "~/domain/users/directory";
import { creditName } from "~/lib/orders/credits";
import { invoiceName } from "~/lib/orders/invoice";
import { can } from "~/lib/permissions";
import { confirmPayment } from "~/workflows/payments/confirm";
import { hashPassword } from "~/workflows/users/passwords";
import { apiOf, checkoutOf, paidWith } from "../../support/api-client";
import {
  aProduct,
  aUser,
  buy,
  checkOut,
  naira,
  putInCart,
  startPaying,
} from "../../support/factories";
import { payByTransfer, REFUND_FAULTS } from "../../support/money";
import { change, one, takeBack } from "../../support/order-edits";
import { ADDRESS, PASSWORD } from "../../support/samples";
import { withServedShop } from "../../support/served-shop";
import { visitor, wordsOf } from "../../support/visitor";
import { offerEveryWay, orderUnpaid } from "../../support/ways-to-pay";

const shop = withServedShop();
let owner;

beforeAll(async () => {
  offerEveryWay();
  owner = await visitor(shop).loggedIn(shop.admin);
});

beforeEach(() => {
  shop.gateway.fault = undefined;
});

async function aCustomer(role = "customer") {
  const user = aUser({ role, passwordHash: await hashPassword(PASSWORD) });
  return { user, browser: await visitor(shop).loggedIn({ email: user.email, password: PASSWORD }) };
}

const read = async (browser, path) => wordsOf(await browser.get(path));

test("a status chosen on a stale list asks before it overrides", async () => {
  const id = await buy(shop.gateway, aProduct());
  setOrderStatus(id, "delivered", null);
  const choose = (statusSeen) =>
    owner.post(`/admin/orders/${id}`, { intent: "status", status: "shipped", statusSeen });

  const { location } = await choose("processing");
  expect(await read(owner, location)).toContain(
    "has been marked as delivered since that page opened",
  );
  expect(findOrder(id).status).toBe("delivered");

  await choose("delivered");
  expect(findOrder(id).status).toBe("shipped");
});

test("deleting a paid order that has not shipped says what that means", async () => {
  const id = await buy(shop.gateway, aProduct());
  expect(await read(owner, `/admin/orders/${id}/delete`)).toContain(
    "The buyer has paid ₦5,000, and this order has not been shipped. Once deleted it leaves To pack",
  );
});

test("an order paid twice reads Paid to everyone, before its refund and after", async () => {
  const { user, browser } = await aCustomer();
  putInCart(user, aProduct());
  const id = checkOut(user);
  for (const reference of [await startPaying(id), await startPaying(id)]) {
    await shop.gateway.pay(reference);
    await confirmPayment(reference);
  }
  expect(await read(browser, "/my-orders")).toMatch(/Paid ₦5,000 refund due/);

  await owner.post(`/admin/orders/${id}/refund`, { intent: "excess", refundsSeen: 0 });
  const { number, linkToken } = findOrder(id);
  expect(await read(owner, `/admin/orders?search=${number}`)).toMatch(/₦5,000 Paid Processing/);
  for (const page of ["/my-orders", `/order/${id}`, `/o/${linkToken}`]) {
    expect(await read(browser, page)).toMatch(/\bPaid\b/);
    expect(await read(browser, page)).not.toMatch(/refund/i);
  }
});

test("after an exchange, lists and VAT are of what the order now comes to", async () => {
  const { user, browser } = await aCustomer();
  const product = aProduct({ price: naira(10_750) });
  setVat({ charged: true, percent: 7.5, taxId: "" }, null);
  const id = await buy(shop.gateway, product, { customer: user });
  setVat({ charged: false, percent: 7.5, taxId: "" }, null);
  setOrderStatus(id, "delivered", null);
  takeBack(id, aUser({ role: "admin" }), { replacements: one(product) });

  const { number, linkToken } = findOrder(id);
  expect(await read(browser, "/my-orders")).toMatch(/1 item .* ₦10,750/);
  expect(await read(owner, `/admin/orders?search=${number}`)).toContain("₦10,750 Paid");
  expect(await read(browser, `/o/${linkToken}`)).toContain("Includes ₦750 VAT");
  expect(await read(owner, `/admin/orders/${id}/invoice`)).toMatch(
    /1 returned or refunded.* Replacement.* Includes ₦750 VAT/,
  );
});

test("an order that goes up after “I have paid” asks for the rest", async () => {
  const product = aProduct();
  const id = orderUnpaid("transfer", product);
  claimTransfer(id);
  change(id, aUser({ role: "admin" }), [[product, 3]]);

  expect(await read(visitor(shop), `/o/${findOrder(id).linkToken}`)).toMatch(
    /please send ₦10,000 more.* Amount ₦10,000/,
  );
  expect(await read(owner, `/admin/orders/${id}`)).toContain("a transfer of ₦5,000");
});

test("a refund form that said another amount sends nothing", async () => {
  const id = await buy(shop.gateway, aProduct());
  payByTransfer(id, naira(1000));
  payByTransfer(id, naira(2000));
  const sent = { intent: "excess", refundsSeen: 0, amountSeen: naira(1000), byHand: "on" };

  const { location } = await owner.post(`/admin/orders/${id}/refund`, sent);
  expect(await read(owner, location)).toContain("so nothing was refunded");
  expect(findOrder(id).balance.refundDue).toBe(naira(3000));
});

test("My Orders and checkout say that a payment is being confirmed, and do not ask for it again", async () => {
  const { user, browser } = await aCustomer();
  putInCart(user, aProduct());
  const id = checkOut(user);
  const back = `/checkout/return?reference=${await startPaying(id)}`;
  shop.gateway.fault = REFUND_FAULTS.allDown;
  await browser.get(back);

  for (const page of ["/my-orders", "/profile", "/checkout", `/checkout/${id}`]) {
    const words = await read(browser, page);
    expect(words).toContain("We are confirming your payment of ₦5,000");
    expect(words).not.toMatch(/You have no orders yet|Pay with Paystack/);
  }
  expect((await browser.post(`/checkout/${id}`)).location).toBe(`/checkout/${id}`);

  await browser.get(`${back}&cancelled=1`);
  expect(await read(browser, `/checkout/${id}`)).toContain("Pay with Paystack");
});

test("a change is saved only at the total that was shown, and its paper is right", async () => {
  const { browser: staff } = await aCustomer("staff");
  const product = aProduct();
  const id = await buy(shop.gateway, product);
  const path = `/admin/orders/${id}/change`;
  const typed = { mark: editMark(id), [`units.v${product.variantId}`]: 3 };

  const { location } = await staff.post(path, { ...typed, shownTotal: naira(10_000) });
  expect(await read(staff, location)).toContain("₦10,000 will be owing.");
  expect(findOrder(id).total).toBe(naira(5000));

  for (let sent = 0; sent < 2; sent += 1)
    await staff.post(path, { ...typed, shownTotal: naira(15_000) });
  expect(await read(staff, `/admin/orders/${id}/invoice`)).toMatch(
    /revision 1 .* 3 ₦5,000 ₦15,000 .* ₦5,000 paid \(Paystack\) ₦10,000 to pay/,
  );
  expect(await read(visitor(shop), `/o/${findOrder(id).linkToken}`)).toContain(
    "Added 2 × Shea Butter.",
  );
});

test("a return has a credit note against its invoice", async () => {
  const id = await buy(shop.gateway, aProduct(), { quantity: 2 });
  setOrderStatus(id, "delivered", null);
  takeBack(id, aUser({ role: "admin" }));
  const order = findOrderDetail(id);
  const [credit] = order.credits;

  const note = await read(owner, `/admin/orders/${id}/credit-notes/${credit.id}`);
  expect(note).toContain(creditName(credit));
  expect(note).toContain(
    `Total credited: ₦5,000 Against ${invoiceName(order)} Reason: Wrong size or shade`,
  );
  expect(await read(owner, `/admin/orders/${id}/invoice`)).toContain(
    "Total ₦10,000 Returned or refunded −₦5,000 Total now ₦5,000",
  );
});

test("the owner lets a member of staff lower orders, and a form without the box leaves that", async () => {
  const { id, name, email } = aUser({ role: "staff" });
  const save = (fields) =>
    owner.post(`/admin/users/${id}/edit`, { name, email, role: "staff", ...fields });

  await save({ showsGrants: "on", lowersOrders: "on" });
  await save({});
  expect(can(findUser(id), "lower-orders")).toBe(true);
  await save({ showsGrants: "on" });
  expect(can(findUser(id), "lower-orders")).toBe(false);
});

describe("the API", () => {
  let client, body;

  beforeEach(async () => {
    client = await (await apiOf(shop)).register();
    // One phone can have only three unpaid orders.
    const phone = `+23480300000${String(client.user._id).padStart(2, "0")}`;
    body = {
      ...checkoutOf(aProduct({ stock: 2 })),
      paymentMethod: "Bank transfer",
      shippingAddress: { ...ADDRESS, phone },
    };
  });

  const send = (key, sent = body) =>
    client.send("POST", "/checkout", sent, key && { "Idempotency-Key": key });
  const orderCount = async () => (await client.get("/orders/my-orders")).length;

  test("places one order for a transfer checkout that is sent twice", async () => {
    const [first, second] = await Promise.all([send(), send()]);
    expect([second.body._id, await orderCount()]).toEqual([first.body._id, 1]);
  });

  test("places one order for each Idempotency-Key, and refuses a key for another checkout", async () => {
    const [first, , again] = [await send("a"), await send("b"), await send("a")];
    expect([again.body._id, await orderCount()]).toEqual([first.body._id, 2]);
    expect((await send("a", checkoutOf(aProduct()))).status).toBe(409);
  });

  test("makes one order of two checkouts that were open together", async () => {
    const open = (landmark) =>
      client.post("/checkout", {
        ...body,
        paymentMethod: "Paystack",
        shippingAddress: { ...ADDRESS, landmark },
      });
    const checkouts = [await open("One"), await open("Another")];

    const statuses = [];
    for (const { _id, payment } of checkouts) {
      await shop.gateway.pay(payment.reference);
      statuses.push(
        (await client.send("PUT", `/checkout/${_id}/pay`, paidWith(payment.reference))).status,
      );
    }
    expect([statuses, await orderCount()]).toEqual([[200, 409], 1]);
    expect(await client.post(`/checkout/${checkouts[1]._id}/finalize`)).toMatchObject({
      _id: checkouts[0]._id,
      isPaid: true,
      refundDue: 5000,
    });
  });
});
