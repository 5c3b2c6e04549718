import { rmSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { db } from "~/db/connection";
import { pricedVariant } from "~/domain/catalogue/priced-variants";
import { moneyBreaches, stockBreaches } from "~/domain/consistency";
import { findOrderDetail } from "~/domain/orders/detail";
import { findParcel } from "~/domain/orders/fulfilling/packing";
import { advanceRefund } from "~/domain/refunds/progress";
import { parseConfig } from "~/lib/config";
import { describeMoney } from "~/lib/orders/standing";
import { restore } from "~/workflows/backup/restore";
import { closeShop, openShop } from "~/workflows/startup/open";
import { naira } from "../support/factories";
import { tempFolder } from "../support/folders";

// Orders that release 1 itself stored wrongly. `record-faults.ts` tells each one's story.

const DATA_DIR = tempFolder();

beforeAll(async () => {
  const config = parseConfig({ SHOP_URL: "http://127.0.0.1", DATA_DIR, LOG_LEVEL: "silent" });
  await restore("tests/released/1/faults.tar.gz", config);
  openShop(config);
});

afterAll(() => {
  closeShop();
  rmSync(DATA_DIR, { recursive: true });
});

const orderOf = (story) =>
  findOrderDetail(
    db.$client.prepare("SELECT order_id FROM order_lines WHERE name = ?").pluck().get(story),
  );

function standingOf(story) {
  const order = orderOf(story);
  const onHand = db.$client
    .prepare("SELECT sum(change) FROM stock_movements WHERE stock_item_id = ?")
    .pluck()
    .get(pricedVariant(order.lines[0].variantId).stockItemId);
  const slip = findParcel(order.id, 1).lines[0]?.quantity ?? 0;
  return [
    describeMoney(order),
    order.total - order.credited,
    order.balance.refundDue,
    slip,
    onHand,
  ];
}

test.each([
  ["Split, card refunded", "Paid, partly refunded", 8000, 0, 2, 8],
  ["Split, card refunded with restock", "Paid, partly refunded", 8000, 0, 0, 10],
  ["Paid twice, second refunded", "Paid", 10_000, 0, 2, 8],
  ["Restocking refund failed late", "Paid", 5000, 5000, 1, 9],
  ["Paid more after a refund", "Paid", 5000, 5000, 1, 8],
  ["Refunded after shipping", "Paid, partly refunded", 5000, 0, 2, 9],
])("%s opens as %s", (story, badge, worth, due, onSlip, onHand) => {
  expect(standingOf(story)).toEqual([badge, naira(worth), naira(due), onSlip, onHand]);
});

test("an order that was put back to Processing has not shipped", () => {
  expect(orderOf("Put back to Processing")).toMatchObject({ shippedAt: null, toPack: 1 });
});

test("a refund that Paystack had not answered takes its unit off once it is accepted", () => {
  const story = "Refund not answered";
  expect(standingOf(story)).toEqual(["Paid", naira(10_000), 0, 2, 8]);

  const [{ id }] = orderOf(story).payments.flatMap(({ refunds }) => refunds);
  advanceRefund(id, { status: "processed", paystackId: "99" });
  expect(standingOf(story)).toEqual(["Paid, partly refunded", naira(5000), 0, 1, 9]);
});

test("their stock and money add up", () => {
  expect([...stockBreaches(), ...moneyBreaches()]).toEqual([]);
});
