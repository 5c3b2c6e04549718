import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { db } from "~/db/connection";
import { bankCredits, bankReversals } from "~/db/schema";
import { eraseCustomer } from "~/domain/customers/erase";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { orderRow } from "~/domain/orders/records";
import { confirmTransfer } from "~/domain/payments/by-hand";
import { markReversalSeen, putBankCreditToOrder } from "~/domain/payments/statement/decide";
import { claimTransfer } from "~/domain/payments/transfer-claims";
import { undoPayment } from "~/domain/payments/undo";
import { recordRefundByHand } from "~/domain/refunds/request";
import { tidyUp } from "~/domain/tidy";
import { NO_ACTOR } from "~/lib/audit";
import { DAY, HOUR, MINUTE } from "~/lib/clock";
import { parseDay } from "~/lib/dates";
import { sum } from "~/lib/money";
import { choiceOf } from "~/lib/payments/statement";
import { statementScreen } from "~/web/back-office/statement";
import { beginPayment } from "~/workflows/payments/begin";
import { confirmPayment } from "~/workflows/payments/confirm";
import { confirmSure } from "~/workflows/payments/statement";
import { naira } from "../../support/factories";
import { letTimePass, withShop } from "../../support/shop";
import { aStatement, awaiting, LAYOUTS, upload } from "../../support/statements";
import { offerEveryWay } from "../../support/ways-to-pay";

const shop = withShop();

const MORNING = parseDay("2026-03-04") + 9 * HOUR;
const LATER = MORNING + HOUR;
const PRICE = naira(12_500);

beforeEach(() => {
  vi.setSystemTime(MORNING);
  offerEveryWay({ hoursToPay: 168 });
});

const screen = () => statementScreen(new URLSearchParams());
const confirmAll = () => confirmSure(screen().sure.marks, NO_ACTOR);
const paidOn = (...orders) => orders.map(({ id }) => orderRow(id).paid);
const stored = () => db.select().from(bankCredits).all();
const credit = (sender, changes) => ({ at: LATER, amount: PRICE, sender, ...changes });

function uploadLater(bank, rows) {
  vi.setSystemTime(Math.max(Date.now(), MORNING + 5 * HOUR));
  return upload(aStatement(bank, rows));
}

describe.each(Object.keys(LAYOUTS))("a statement from %s", (bank) => {
  test("matches by number and by name, guesses nothing, and pays only when she says", async () => {
    const numbered = awaiting("Sample One", naira(8000));
    const named = awaiting("Ngọzi Sample", 424_915);
    const twins = [awaiting("Twin One", PRICE), awaiting("Twin Two", PRICE)];
    const claimed = awaiting("Empty Claim", naira(3000));
    claimTransfer(claimed.id, "Someone");

    await uploadLater(bank, [
      credit("AN UNCLE", { amount: naira(8000), note: `order ${numbered.number.toLowerCase()}` }),
      credit("SAMPLE NGOZI GRACE", { amount: 424_915 }),
      credit("A STRANGER"),
      credit("NO ORDER", { amount: naira(777) }),
      credit("THE LANDLORD", { amount: -naira(3000) }),
    ]);
    const { sure, check, noOrder, claims } = screen();
    expect(sure.page.items.map(({ why }) => why)).toEqual([
      `The narration has #${numbered.number}, and the amount is the same.`,
      "The sender's name and the amount are the same, and it came after the order.",
    ]);
    expect(check.items).toMatchObject([
      { why: "More than one order has this amount, and nothing says which." },
    ]);
    expect(noOrder.items).toMatchObject([{ credit: { amount: naira(777) } }]);
    expect(claims.items).toMatchObject([{ id: claimed.id }]);
    expect(JSON.stringify(stored())).not.toContain("LANDLORD");
    expect(paidOn(numbered, named)).toEqual([0, 0]);

    expect(await confirmSure(sure.marks, NO_ACTOR)).toBe(2);
    expect(await confirmSure(sure.marks, NO_ACTOR)).toBe(0);
    expect(paidOn(numbered, named, ...twins)).toEqual([naira(8000), 424_915, 0, 0]);
  });

  test("does not pay again for a transfer that was confirmed by hand", async () => {
    const first = awaiting("Ada Sample", PRICE);
    letTimePass(2 * HOUR);
    confirmTransfer({ orderId: first.id, amount: PRICE, actorId: NO_ACTOR });
    const second = awaiting("Ada Sample", PRICE);

    await uploadLater(bank, [credit("ADA SAMPLE")]);
    await confirmAll();
    expect(paidOn(first, second)).toEqual([PRICE, 0]);
  });

  test("does not count a credit that the bank took back", async () => {
    const order = awaiting("Ada Sample", PRICE);
    await uploadLater(bank, [
      credit("ADA SAMPLE"),
      credit("ADA SAMPLE", { at: LATER + MINUTE, amount: -PRICE, note: "REVERSAL" }),
    ]);
    await confirmAll();
    expect(paidOn(order)).toEqual([0]);
    expect(screen().check.total).toBe(0);
  });
});

test("failed, reversed and pending rows are not money", async () => {
  const order = awaiting("Ada Sample", PRICE);
  const outcomes = [{ status: "FAILED" }, { reversal: "REVERSED" }, { status: "PENDING" }];
  const rows = outcomes.map((outcome, n) =>
    credit("ADA SAMPLE", { at: LATER + n * MINUTE, ...outcome }),
  );
  expect(await uploadLater("Moniepoint", rows)).toMatchObject({ fresh: 0 });
  await confirmAll();
  expect(paidOn(order)).toEqual([0]);
});

test("one buyer's two orders of one amount are not guessed between", async () => {
  const orders = [awaiting("Ada Sample", PRICE), awaiting("Ada Sample", PRICE)];
  await uploadLater("OPay", [credit("ADA SAMPLE")]);
  expect(await confirmAll()).toBe(0);
  const offered = screen().check.items[0].suggestions.map(({ order }) => order.id);
  expect(offered.sort()).toEqual(orders.map(({ id }) => id).sort());
});

test("a transfer confirmed by hand after the page was opened is not paid again", async () => {
  const order = awaiting("Ada Sample", PRICE);
  await uploadLater("Kuda", [credit("ADA SAMPLE")]);
  const { marks } = screen().sure;
  confirmTransfer({ orderId: order.id, amount: PRICE, actorId: NO_ACTOR });

  expect(await confirmSure(marks, NO_ACTOR)).toBe(0);
  await confirmAll();
  expect(paidOn(order)).toEqual([PRICE]);
  expect(stored()).toMatchObject([{ wasByHand: true }]);
});

test("a later reversal is raised, and an undone payment frees its credit but is not sure again", async () => {
  const [kept, lost] = [awaiting("Ada Sample", PRICE), awaiting("Bisi Example", naira(900))];
  const rows = [credit("ADA SAMPLE"), credit("BISI EXAMPLE", { amount: naira(900) })];
  await uploadLater("Zenith", rows);
  await confirmAll();

  await uploadLater("Zenith", [credit("BISI EXAMPLE", { amount: -naira(900), note: "RVSL" })]);
  expect(screen().reversed).toMatchObject([{ orderId: lost.id }]);

  undoPayment(stored()[0].paymentId, NO_ACTOR);
  expect(screen().check.items[0].why).toContain("taken off this order before");
  expect(paidOn(kept)).toEqual([0]);
});

test.each([
  ["a credit that was never matched", "AN AUNT", "RETURNED"],
  ["no credit", "000013261229 DUPLICATE POSTING", "RVSL"],
])(
  "a reversal of %s names the paid order that it may be, until she has seen it",
  async (_, sender, note) => {
    const order = awaiting("Ada Sample", PRICE);
    letTimePass(2 * HOUR);
    confirmTransfer({ orderId: order.id, amount: PRICE, actorId: NO_ACTOR });
    const paid = credit(sender === "AN AUNT" ? sender : "ADA SAMPLE");
    await uploadLater("Zenith", [paid, credit(sender, { amount: -PRICE, note })]);

    const { unclear } = screen();
    expect(unclear).toMatchObject([{ amount: PRICE, orders: [{ number: order.number }] }]);
    markReversalSeen(unclear[0], NO_ACTOR);
    expect(screen().unclear).toEqual([]);
  },
);

test("credits are kept for 90 days, and lose their names when the customer is erased", async () => {
  const order = awaiting("Ada Sample", PRICE);
  const rows = [credit("ADA SAMPLE")];
  await uploadLater("OPay", rows);
  await confirmAll();
  setOrderStatus(order.id, "delivered", NO_ACTOR);
  eraseCustomer(orderRow(order.id).customerId, NO_ACTOR);
  expect(await uploadLater("OPay", rows)).toMatchObject({ fresh: 0 });
  expect(JSON.stringify(stored())).not.toContain("ADA");

  letTimePass(91 * DAY);
  tidyUp();
  expect(await uploadLater("OPay", rows)).toMatchObject({ statement: { tooOld: 1 } });
  expect(stored()).toEqual([]);
});

test("overlapping statements, in any order, count no kobo twice and miss none", async () => {
  vi.setSystemTime(MORNING + 5 * DAY);
  const row = fc.record({
    at: fc.tuple(fc.nat(3), fc.nat(1)).map(([day, hour]) => MORNING + day * DAY + hour * HOUR),
    amount: fc.constantFrom(PRICE, naira(900)),
    sender: fc.constantFrom("ADA SAMPLE", "BISI EXAMPLE"),
    reference: fc.constantFrom(undefined, "0", "SAME-REFERENCE-1", "SAME-REFERENCE-2"),
  });
  const days = fc.tuple(fc.nat(3), fc.nat(3), fc.nat(12));
  const bank = fc.constantFrom(...Object.keys(LAYOUTS));

  async function check(bank, rows, periods, place) {
    db.delete(bankReversals).run();
    db.delete(bankCredits).run();
    const ledger = rows.sort((a, b) => a.at - b.at);
    // A statement starts with a day, and stops wherever the bank had got to.
    const statements = periods.map(([first, length, most]) =>
      ledger
        .filter(
          ({ at }) => at >= MORNING + first * DAY && at < MORNING + (first + length + 1) * DAY,
        )
        .slice(0, most + 1),
    );
    statements.splice(place, 0, ledger);

    const whole = sum(ledger.map(({ amount }) => amount));
    const counted = () => sum(stored().map(({ amount }) => amount));
    for (const statement of statements.filter(({ length }) => length > 0)) {
      await upload(aStatement(bank, statement));
      expect(counted()).toBeLessThanOrEqual(whole);
    }
    expect(counted()).toBe(whole);
  }
  const rows = fc.array(row, { minLength: 1, maxLength: 12 });
  const periods = fc.array(days, { maxLength: 4 });
  await fc.assert(fc.asyncProperty(bank, rows, periods, fc.nat(4), check), {
    seed: 17,
    numRuns: 80,
  });
});

test("whatever the overlap and whenever she confirms, each order is paid once", async () => {
  const steps = fc.array(
    fc.oneof(
      fc.record({ from: fc.nat(3), to: fc.nat(3) }),
      fc.record({ byHand: fc.nat(3) }),
      fc.constant({ confirms: true }),
    ),
    { maxLength: 8 },
  );
  let run = 0;

  async function check(bank, steps) {
    run += 1;
    const amount = PRICE + run * 100;
    const names = ["Ada Sample", "Ada Sample", "Bisi Example", "Chi Specimen"];
    const orders = names.map((name) => awaiting(name, amount));
    const at = Date.now() + MINUTE;
    const rows = orders.map(({ number }, n) =>
      credit(names[n], { at, amount, note: n < 3 ? number : "", reference: "REPEATED-REFERENCE" }),
    );
    letTimePass(2 * MINUTE);

    for (const { from, to, byHand, confirms } of [
      ...steps,
      { from: 0, to: 3 },
      { confirms: true },
    ]) {
      const order = orders[byHand];
      if (confirms) await confirmAll();
      else if (!order) await upload(aStatement(bank, rows.slice(from, Math.max(from, to) + 1)));
      else if (paidOn(order)[0] === 0)
        confirmTransfer({ orderId: order.id, amount, actorId: NO_ACTOR });
      expect(Math.max(...paidOn(...orders))).toBeLessThanOrEqual(amount);
    }
    // A row that an earlier statement may have shown in other words is left for her to check.
    const toCheck = screen().check.items.filter(({ credit }) => credit.amount === amount);
    for (const { credit, suggestions } of toCheck) {
      putBankCreditToOrder(choiceOf(credit, suggestions[0]), NO_ACTOR);
    }
    expect(paidOn(...orders)).toEqual(orders.map(() => amount));
  }
  const bank = fc.constantFrom(...Object.keys(LAYOUTS));
  await fc.assert(fc.asyncProperty(bank, steps, check), { seed: 17, numRuns: 30 });
});

test("a reversed transfer can be undone unless a refund came out of the order's own money", async () => {
  const orders = ["Ada Sample", "Bisi Sample"].map((name) => awaiting(name, PRICE));
  const [paidTwice, refunded] = orders.map(({ id }) => id);
  const { reference } = await beginPayment(paidTwice, "http://127.0.0.1:3000", "ada@example.com");
  const rows = [credit("ADA SAMPLE"), credit("BISI SAMPLE")];
  await uploadLater("Moniepoint", rows);
  await confirmAll();

  await shop.gateway.pay(reference);
  await confirmPayment(reference);
  recordRefundByHand({ orderId: paidTwice, part: "due", actorId: NO_ACTOR });
  recordRefundByHand({ orderId: refunded, part: { extra: naira(500) }, actorId: NO_ACTOR });
  await uploadLater(
    "Moniepoint",
    rows.map((row) => ({ ...row, reversal: "REVERSED" })),
  );

  const shown = (id) => screen().reversed.find(({ orderId }) => orderId === id);
  expect([shown(paidTwice).hasRefund, shown(refunded).hasRefund]).toEqual([false, true]);
  expect(() => undoPayment(shown(refunded).paymentId, NO_ACTOR)).toThrow("cannot be undone");
  undoPayment(shown(paidTwice).paymentId, NO_ACTOR);
  expect(paidOn(...orders)).toEqual([0, PRICE]);
});
