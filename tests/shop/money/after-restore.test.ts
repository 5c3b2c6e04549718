import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { moneyBreaches } from "~/domain/consistency";
import { findOrder } from "~/domain/orders/view";
import { assignPayment } from "~/domain/payments/assign";
import { listPaymentProblems } from "~/domain/payments/problems";
import { settlePayment } from "~/domain/payments/settle";
import { totalsFor } from "~/domain/reports/figures";
import { DAY, HOUR, MINUTE, now } from "~/lib/clock";
import { backUp } from "~/workflows/backup/back-up";
import { restore } from "~/workflows/backup/restore";
import { troubleDetail } from "~/workflows/health/troubles";
import { runDueJobs } from "~/workflows/jobs/loop";
import { recentRestore } from "~/workflows/payments/after-restore";
import { shop as running } from "~/workflows/shop";
import { closeShop, openShop } from "~/workflows/startup/open";
import { aProduct, aUser, buy, checkOut, naira, startPaying } from "../../support/factories";
import { refund, REFUND_FAULTS } from "../../support/money";
import { ADDRESS } from "../../support/samples";
import { letTimePass, withShop } from "../../support/shop";
import { offerEveryWay, orderByChat, orderUnpaid } from "../../support/ways-to-pay";

const shop = withShop();
let product, owner;

beforeEach(() => {
  [product, owner] = [aProduct({ stock: 500 }), aUser({ role: "admin" })];
  offerEveryWay();
});

/** Backs up, lets things happen, and goes back to the backup. */
async function lose(happenings) {
  const [archive, { config }] = [join(shop.dataDir, "shop.tar.gz"), running()];
  await backUp(archive);
  letTimePass(HOUR);
  await happenings();
  closeShop();
  await restore(archive, config);
  openShop(config);
  await runDueJobs();
}

const problems = () => listPaymentProblems({ page: 1, size: 200 }).items;

test("a charge pays the order that the backup has as unpaid, and a deadline waits a day", async () => {
  const [byCard, byTransfer] = [orderUnpaid("transfer", product), orderUnpaid("transfer", product)];
  await lose(async () => {
    await shop.gateway.pay(await startPaying(byCard));
    letTimePass(DAY);
  });
  expect([findOrder(byCard).balance.isPaid, problems()]).toEqual([true, []]);
  expect(findOrder(byTransfer).status).toBe("processing");

  letTimePass(DAY);
  await runDueJobs();
  expect([byCard, byTransfer].map((id) => findOrder(id).status)).toEqual([
    "processing",
    "cancelled",
  ]);
});

test("a reference that only looks like the shop's cannot buy an order for less", () => {
  const id = checkOut(aUser(), { items: [{ variantId: product.variantId, quantity: 1 }] });
  const reference = `${findOrder(id).number}-23456789ABCDEF`;
  const facts = { transactionId: "1", fee: 0, currency: "NGN", matchesKey: true, paidAt: now() };
  settlePayment({ ...facts, reference, amount: naira(50), requestedAmount: naira(50) });
  expect(findOrder(id)).toMatchObject({ status: "checkout", balance: { paid: 0 } });
});

test("a lost order is entered again and paid with its charge, once", async () => {
  await lose(() => buy(shop.gateway, product));
  const [charge] = problems();
  expect(charge).toMatchObject({ problem: "order-lost", canAssign: true });

  const [again, other] = [1, 2].map(() =>
    findOrder(orderByChat(product, { method: "paystack", address: ADDRESS })),
  );
  expect(() => assignPayment(charge.id, "NOSUCH", owner.id)).toThrow("There is no order");
  assignPayment(charge.id, again.number, owner.id);
  assignPayment(charge.id, again.number, owner.id);
  expect(() => assignPayment(charge.id, other.number, owner.id)).toThrow("dealt with since");

  expect(findOrder(again.id).balance).toMatchObject({ paid: naira(5000), owing: 0, refundDue: 0 });
  expect(totalsFor({ from: 0, to: now() })).toMatchObject({ fees: naira(75), owing: naira(5000) });
  expect([problems(), moneyBreaches()]).toEqual([[], []]);
});

test("refunds in the lost time are found, on orders kept and lost", async () => {
  const kept = await buy(shop.gateway, product);
  await lose(async () => {
    await refund(kept, { part: { extra: naira(100) } });
    await refund(await buy(shop.gateway, product), { part: { extra: naira(600) } });
  });
  expect(findOrder(kept).balance.refunded).toBe(naira(100));
  expect(problems()).toMatchObject([
    { problem: "order-lost", refundable: naira(4400), canAssign: false },
  ]);
});

test("every page of Paystack's list is read, and its failure is trouble until then", async () => {
  await lose(() => {
    for (let index = 0; index < 105; index += 1) {
      const opening = { reference: `lost-${index}`, amount: 5000, currency: "NGN", email: "" };
      shop.gateway.books.charge(shop.gateway.books.open(opening));
    }
    shop.gateway.fault = REFUND_FAULTS.allDown;
  });
  expect([troubleDetail("charges-unlisted"), recentRestore().isListed]).toEqual([
    "Paystack answered 502",
    false,
  ]);

  shop.gateway.fault = undefined;
  letTimePass(MINUTE);
  await runDueJobs();
  expect(problems()).toHaveLength(105);
  expect([troubleDetail("charges-unlisted"), recentRestore().isListed]).toEqual([undefined, true]);
});
