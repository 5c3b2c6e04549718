import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { db } from "~/db/connection";
import { outbox } from "~/db/schema";
import { moneyBreaches, stockBreaches } from "~/domain/consistency";
import { findOrderDetail } from "~/domain/orders/detail";
import { addAddress, setAddress } from "~/domain/orders/fulfilling/address";
import { returnRefusedParcel } from "~/domain/orders/fulfilling/cancel";
import { countToPack, findParcel } from "~/domain/orders/fulfilling/packing";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { countOrders } from "~/domain/orders/list";
import { placeUnpaid } from "~/domain/orders/placing/pay-later";
import { previewCheckout } from "~/domain/orders/placing/preview";
import { findOrder, listOwnOrders } from "~/domain/orders/view";
import { recordCash } from "~/domain/payments/by-hand";
import { claimTransfer } from "~/domain/payments/transfer-claims";
import { saveZone } from "~/domain/pricing/zones";
import { recordRefundByHand, refundChoices } from "~/domain/refunds/request";
import { reportRows } from "~/domain/reports/breakdowns";
import { totalsFor } from "~/domain/reports/figures";
import { claimedTransfers, refundsOwed } from "~/domain/reports/money-owed";
import { totalSales } from "~/domain/reports/sales";
import { HOLD_TIME } from "~/domain/stock/holds";
import { onHand } from "~/domain/stock/ledger";
import { DAY, HOUR } from "~/lib/clock";
import { describePayment } from "~/lib/orders/order";
import { reasonsToWait } from "~/lib/orders/packing";
import { describeMoney } from "~/lib/orders/standing";
import { runDueJobs } from "~/workflows/jobs/loop";
import { compose } from "~/workflows/mail/compose";
import { confirmPayment } from "~/workflows/payments/confirm";
import { refundByHand, sendRefund } from "~/workflows/payments/refund";
import { enter, TYPED_ADDRESS } from "../../support/counter";
import {
  aCode,
  aProduct,
  aUser,
  buy,
  checkOut,
  mailTo,
  naira,
  putInCart,
  startPaying,
} from "../../support/factories";
import {
  announceDispute,
  payByCard,
  payByTransfer,
  paymentOf,
  refund,
  refundAtPaystack,
  unitsOf,
} from "../../support/money";
import { change } from "../../support/order-edits";
import { ADDRESS } from "../../support/samples";
import { letTimePass, withShop } from "../../support/shop";
import { offerEveryWay, orderByChat, orderUnpaid } from "../../support/ways-to-pay";

const shop = withShop();
let owner, staff;

beforeEach(() => {
  [owner, staff] = [aUser({ role: "admin" }), aUser({ role: "staff" })];
  offerEveryWay();
});

afterEach(() => expect([...stockBreaches(), ...moneyBreaches()]).toEqual([]));

const badge = (id) => describeMoney(findOrder(id));
const mailsSay = () =>
  db
    .select()
    .from(outbox)
    .all()
    .flatMap((mail) => compose(mail)?.paragraphs ?? [])
    .join(" ");

describe("₦24,500 paid as ₦20,000 by transfer and ₦4,500 by card", () => {
  let id, balm, card;

  beforeEach(async () => {
    balm = aProduct({ price: naira(5000) });
    id = enter(
      staff,
      [
        [balm, 1],
        [aProduct({ price: naira(19_500) }), 1],
      ],
      TYPED_ADDRESS,
    );
    payByTransfer(id, naira(20_000));
    card = await payByCard(shop.gateway, id);
  });

  const theBalm = () => ({ lines: [{ id: findOrder(id).lines[0].id, units: 1 }] });

  test("refunding the card with restock sends ₦4,500 back, and moves no item", async () => {
    await sendRefund({ paymentId: card.id, restock: true, actorId: owner.id });

    expect([findParcel(id).lines.length, onHand(balm.stockItemId)]).toEqual([2, 9]);
    expect(findOrder(id).balance).toMatchObject({ refunded: naira(4500), owing: 0, refundDue: 0 });
    expect(badge(id)).toBe("Paid, partly refunded");
  });

  test("a ₦5,000 item goes back as ₦4,500 by card, and ₦500 by hand", async () => {
    await sendRefund({ orderId: id, part: theBalm(), restock: true, actorId: owner.id });
    expect([findParcel(id).lines.length, onHand(balm.stockItemId)]).toEqual([1, 10]);
    expect(refundChoices({ orderId: id })).toMatchObject({ way: "hand", due: naira(500) });

    await refundByHand({ orderId: id, part: "due", actorId: owner.id });
    expect(findOrder(id).balance).toMatchObject({ refunded: naira(5000), refundDue: 0 });
    expect(totalSales()).toBe(naira(19_500));
  });

  test("its payment method is both", () => {
    expect(describePayment(findOrder(id))).toBe("Bank transfer and Paystack");
  });
});

test("an item's refund is spread over two card payments", async () => {
  const product = aProduct();
  const id = await buy(shop.gateway, product);
  change(id, staff, [
    [product, 0],
    [aProduct({ price: naira(7000) }), 1],
  ]);
  await payByCard(shop.gateway, id);

  const part = { lines: [{ id: findOrder(id).lines[0].id, units: 1 }] };
  const parts = await sendRefund({ orderId: id, part, actorId: owner.id });
  expect(parts.map(({ amount }) => amount)).toEqual([naira(2000), naira(5000)]);
  expect([badge(id), findOrderDetail(id).credits.length]).toEqual(["Refunded", 1]);
});

describe("two checkouts of one customer, open together for the same items", () => {
  let customer, product, references;

  beforeEach(async () => {
    [customer, product] = [aUser(), aProduct()];
    aCode({ percent: 10 });
    putInCart(customer, product);
    const tabs = [{ address: { ...ADDRESS, landmark: "The sample market" } }, { code: "GLOW" }];
    references = [];
    for (const tab of tabs) references.push(await startPaying(checkOut(customer, tab)));
  });

  async function pay(reference) {
    await shop.gateway.pay(reference);
    return confirmPayment(reference);
  }

  test.each([
    [0, 1, naira(4500)],
    [1, 0, naira(5000)],
  ])("make one order when tab %i pays before tab %i", async (first, second, due) => {
    expect([await pay(references[first]), await pay(references[second])]).toEqual([
      "paid",
      "unusable",
    ]);

    const { items } = listOwnOrders(customer.id, { page: 1, size: 5 });
    expect(items).toMatchObject([{ moneyState: "paid", balance: { refundDue: due } }]);
    expect(onHand(product.stockItemId)).toBe(9);
    expect(mailTo(customer)).toEqual(["order-placed", "payment-unusable"]);
    expect(mailTo(owner)).toContain("payment-problem-alert");

    await sendRefund({ orderId: items[0].id, part: "due", actorId: owner.id });
    expect([badge(items[0].id), countToPack("ready")]).toEqual(["Paid", 1]);
    expect(countOrders({ payment: "refunded" })).toBe(0);
  });

  test("leave the customer free to buy the same again", async () => {
    await pay(references[0]);
    expect(badge(await buy(shop.gateway, product, { customer }))).toBe("Paid");
    expect(countOrders()).toBe(2);
  });

  test("pay for the order that the other placed to be paid by transfer", async () => {
    const id = checkOut(customer);
    placeUnpaid(id, "transfer");
    expect(await pay(references[0])).toBe("paid");
    expect([countOrders(), badge(id), describePayment(findOrder(id))]).toEqual([
      1,
      "Paid",
      "Paystack",
    ]);
    const always = { from: 0, to: Date.now() };
    expect([...reportRows("method", always)]).toMatchObject([{ label: "Paystack" }]);
  });
});

describe("an unshipped order is not ready", () => {
  let id, charge;

  beforeEach(async () => {
    const zone = { name: "Near", states: [ADDRESS.state], areas: [], freeAbove: null, days: 1 };
    saveZone({ ...zone, fee: naira(1000), pickup: false });
    id = await buy(shop.gateway, aProduct());
    charge = { id: 7, reference: paymentOf(id).reference, amount: naira(6000) };
  });

  test.each([
    [
      "once refunded on the dashboard",
      () => refundAtPaystack(shop.gateway, { reference: charge.reference, amount: naira(6000) }),
      "has gone back",
    ],
    ["while it is disputed", () => announceDispute(shop.gateway, charge, "create"), "disputed"],
    [
      "once a dispute is lost",
      () => announceDispute(shop.gateway, charge, "resolve", "auto-accepted"),
      "disputed",
    ],
    [
      "with every item refunded, but not delivery",
      () => refund(id, { part: unitsOf(id, 1) }),
      "All its items",
    ],
  ])("%s", async (_, happen, reason) => {
    await happen();
    expect([countToPack("ready"), countToPack("waiting")]).toEqual([0, 1]);
    expect(reasonsToWait(findParcel(id)).join(" ")).toContain(reason);
  });
});

test.each([
  [12_000, { owing: naira(1500), refundDue: 0 }],
  [14_500, { owing: 0, refundDue: naira(1000) }],
])(
  "₦%i for ₦12,000 of items leaves delivery to settle, until there is an address",
  (paid, after) => {
    const zone = { name: "Near", states: [ADDRESS.state], areas: [], freeAbove: null, days: 1 };
    saveZone({ ...zone, fee: naira(1500), pickup: false });
    const id = orderByChat(aProduct({ price: naira(12_000) }), { email: "chat@example.com" });

    payByTransfer(id, naira(paid));
    expect([badge(id), refundsOwed().count]).toEqual(["Delivery still to settle", 0]);
    expect(mailsSay()).toContain("Delivery is still to settle.");
    expect(mailsSay()).not.toMatch(/Nothing more is owing|We owe you/);

    addAddress(id, ADDRESS, null);
    expect(findOrder(id).balance).toMatchObject(after);
  },
);

test("money that comes after a part refund is due back, and the report's refunds stay", async () => {
  const id = await buy(shop.gateway, aProduct(), { quantity: 3 });
  await refund(id, { part: { extra: naira(5000) } });
  payByTransfer(id, naira(5000));

  expect(findOrder(id).balance.refundDue).toBe(naira(5000));
  expect(totalsFor({ from: 0, to: Date.now() }).refunds).toBe(naira(5000));
});

describe("a mistaken tap", () => {
  test("on Delivered is undone whole: the address can be corrected, and shipping is mailed", async () => {
    const customer = aUser();
    const id = await buy(shop.gateway, aProduct(), { customer });
    const before = findOrder(id);
    setOrderStatus(id, "delivered", staff.id);
    setOrderStatus(id, "processing", staff.id);
    expect(findOrder(id)).toEqual(before);

    setAddress(id, { ...ADDRESS, city: "Yaba" }, staff.id);
    setOrderStatus(id, "shipped", staff.id);
    expect(mailTo(customer)).toEqual(["order-placed", "order-shipped"]);
  });

  test("on Shipped takes its mail back, and the time to pay runs on", async () => {
    const customer = aUser();
    const product = aProduct();
    const id = orderUnpaid("transfer", product, { customer });
    setOrderStatus(id, "shipped", staff.id);
    setOrderStatus(id, "processing", staff.id);
    expect(mailTo(customer)).toEqual(["order-placed"]);

    letTimePass(25 * HOUR);
    await runDueJobs();
    expect([findOrder(id).status, onHand(product.stockItemId)]).toEqual(["cancelled", 10]);
  });

  test("on an order delivered days ago keeps its dates", async () => {
    const id = await buy(shop.gateway, aProduct());
    setOrderStatus(id, "delivered", staff.id);
    const before = findOrder(id);
    letTimePass(3 * DAY);
    setOrderStatus(id, "processing", staff.id);
    setOrderStatus(id, "delivered", staff.id);
    expect(findOrder(id)).toEqual(before);
  });
});

test.each([[["shipped"]], [["processing", "shipped"]]])(
  "staff cannot make a delivered order's debt vanish by way of %j",
  (statuses) => {
    const product = aProduct();
    const id = orderUnpaid("on-delivery", product);
    for (const status of ["delivered", ...statuses]) setOrderStatus(id, status, staff.id);

    expect(() => returnRefusedParcel(id, staff)).toThrow("only an admin can cancel it");
    expect([findOrder(id).balance.owing, onHand(product.stockItemId)]).toEqual([naira(5000), 9]);
  },
);

test("once an admin has undone a mistaken Delivered, staff can take the parcel back", () => {
  const product = aProduct();
  const id = orderUnpaid("on-delivery", product);
  setOrderStatus(id, "delivered", staff.id);
  setOrderStatus(id, "processing", aUser({ role: "admin" }).id);
  setOrderStatus(id, "shipped", staff.id);

  returnRefusedParcel(id, staff);
  expect(onHand(product.stockItemId)).toBe(10);
});

test("staff cannot call a parcel refused once any of it is paid for", () => {
  const id = orderUnpaid("on-delivery", aProduct());
  payByTransfer(id, naira(4999));
  setOrderStatus(id, "shipped", staff.id);
  expect(() => returnRefusedParcel(id, staff)).toThrow("The buyer has paid ₦4,999");
});

test("cash in full ends the customer's “I have paid”", () => {
  const id = orderUnpaid("transfer", aProduct());
  claimTransfer(id);
  recordCash({ orderId: id, amount: naira(1000), actorId: staff.id });
  expect(claimedTransfers().count).toBe(1);

  recordCash({ orderId: id, amount: naira(4000), actorId: staff.id });
  expect([claimedTransfers().count, findOrder(id).claimedAt]).toEqual([0, null]);
});

test("a checkout holds a code's last use as it holds stock", async () => {
  aCode({ percent: 10, totalLimit: 1 });
  const product = aProduct();
  const [first, second] = [aUser(), aUser()];
  for (const customer of [first, second]) putInCart(customer, product);

  const late = await startPaying(checkOut(first, { code: "GLOW" }));
  expect(previewCheckout(first, { code: "GLOW" }).codeProblem).toBeUndefined();
  expect(() => checkOut(second, { code: "GLOW" })).toThrow("This code has been used up");

  letTimePass(HOLD_TIME);
  const held = await startPaying(checkOut(second, { code: "GLOW" }));
  for (const reference of [late, held]) await shop.gateway.pay(reference);
  expect([await confirmPayment(late), await confirmPayment(held)]).toEqual(["unusable", "paid"]);
});

test("an order that cost nothing names no way to pay", () => {
  aCode({ percent: 100 });
  const customer = aUser();
  putInCart(customer, aProduct());
  expect(describePayment(findOrder(checkOut(customer, { code: "GLOW" })))).toBe("Nothing to pay");
});

test("a checkout that was cancelled as it was paid has no stock to put back", async () => {
  const product = aProduct({ stock: 1 });
  const late = aUser();
  putInCart(late, product);
  const id = checkOut(late);
  const reference = await startPaying(id);
  letTimePass(HOUR);
  await buy(shop.gateway, product);
  await shop.gateway.pay(reference);
  await confirmPayment(reference);

  const { id: paymentId } = payByTransfer(id, naira(1000));
  recordRefundByHand({ paymentId, restock: true, actorId: null });
  expect(onHand(product.stockItemId)).toBe(0);
});
