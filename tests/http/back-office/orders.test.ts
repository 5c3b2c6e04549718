import { beforeAll, beforeEach, expect, test } from "vitest";
import { findOrderDetail } from "~/domain/orders/detail";
import { findPayment } from "~/domain/payments/attempts";
import { aProduct, buy, naira } from "../../support/factories";
import { paymentOf, REFUND_FAULTS } from "../../support/money";
import { withServedShop } from "../../support/served-shop";
import { visitor } from "../../support/visitor";

const shop = withServedShop();
let owner, orderId, orderPath, refundPath;

beforeAll(async () => {
  owner = visitor(shop);
  await owner.logIn(shop.admin);
});

beforeEach(async () => {
  shop.gateway.fault = undefined;
  orderId = await buy(shop.gateway, aProduct(), { quantity: 2 });
  orderPath = `/admin/orders/${orderId}`;
  refundPath = `/admin/payments/${paymentOf(orderId).id}/refund`;
});

const part = (fields) => ({ intent: "part", refundsSeen: 0, reason: "Kept words", ...fields });
const pageAfter = async (answer) => (await owner.get((await answer).location)).text;

test("the Delivered shortcut returns to the list that it was on, and to nowhere else", async () => {
  const press = (back) =>
    owner.post(`${orderPath}?${new URLSearchParams({ back })}`, {
      intent: "delivered",
      status: "processing",
    });
  const list = "/admin/orders?search=o%27sample+%40&page=2";

  expect((await press(list)).location).toBe(list);
  expect(findOrderDetail(orderId).status).toBe("delivered");
  for (const back of ["//elsewhere.example", "/admin/..//elsewhere.example", "/cart"]) {
    expect((await press(back)).location).toBe(orderPath);
  }
});

test("choosing Cancelled asks first", async () => {
  const { location } = await owner.post(orderPath, { intent: "status", status: "cancelled" });
  expect([location, findOrderDetail(orderId).status]).toEqual([
    `${orderPath}/cancel`,
    "processing",
  ]);
});

test("a note stays text", async () => {
  const page = await pageAfter(
    owner.post(orderPath, { intent: "note", note: "<b>Call</b> first" }),
  );
  expect(page).toContain("Note: &lt;b&gt;Call&lt;/b&gt; first");
});

test.each([
  [{ units: "-1" }, "Units must be 0 or more"],
  [{ units: "1.5" }, "whole number"],
  [{ units: "3" }, "Only 2 ×"],
  [{ units: "" }, "Choose items or enter an amount"],
  [{ units: "0", extra: "12.500" }, "must be an amount in Naira"],
  [{ units: "2", extra: "0.01" }, "Only ₦10,000 is left"],
])(
  "the refund %j is refused, and the form keeps its words",
  async ({ units, extra = "" }, message) => {
    const { id } = findOrderDetail(orderId).lines[0];
    const { status, text } = await owner.post(
      refundPath,
      part({ "lines[0].id": id, "lines[0].units": units, extra }),
    );
    expect([status, paymentOf(orderId).refunds]).toEqual([400, []]);
    expect(text).toContain(message);
    expect(text).toContain('value="Kept words"');
  },
);

test("a refund form sent twice says so on the order's page", async () => {
  await owner.post(refundPath, part({ extra: "1,000" }));
  expect(await pageAfter(owner.post(refundPath, part({ extra: "1,000" })))).toContain(
    "has just been made",
  );
  expect(paymentOf(orderId).refunds).toMatchObject([{ amount: naira(1000) }]);
});

test("a refund that gets no answer is shown as being checked, not as failed", async () => {
  shop.gateway.fault = REFUND_FAULTS.answerLost;
  expect(await pageAfter(owner.post(refundPath, { intent: "all", refundsSeen: 0 }))).toContain(
    "Checking with Paystack",
  );
});

test("unmatched money shows in the back office until it is resolved", async () => {
  shop.gateway.books.open({
    reference: "stranger",
    amount: naira(700),
    currency: "NGN",
    email: "a@example.com",
  });
  await shop.gateway.pay("stranger");
  expect((await owner.get("/admin/payments")).text).toContain("Reference stranger");

  const path = `/admin/payments/${findPayment("stranger").id}/resolve`;
  expect(await pageAfter(owner.post(path, { resolution: "A sale at the stall" }))).not.toContain(
    "Reference stranger",
  );
});

test.each(["orders/none", "orders/none/invoice", "payments/x/refund", "discounts/1", "delivery/x"])(
  "/admin/%s is not found",
  async (path) => {
    expect((await owner.get(`/admin/${path}`)).status).toBe(404);
  },
);

test("the set-up checklist shows until it is hidden, and a test key is pointed out even then", async () => {
  expect((await owner.get("/admin")).text).toContain("The shop has a test key");
  const hidden = await pageAfter(owner.post("/admin?index"));
  expect(hidden).not.toContain("Set up your shop");
  expect(hidden).toContain("orders are marked as paid, but no money reaches you");
});
