// Makes a small shop with the code as it is, and keeps its backup, export and figures in a folder.
// Run it once for each release: npx vite-node --config vitest.config.ts tests/released/record.ts FOLDER
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { recallBatch } from "~/domain/batches/recall";
import { receiveBatch } from "~/domain/batches/receive";
import { editVariants } from "~/domain/catalogue/editing/grid";
import { archiveOrder } from "~/domain/orders/archive";
import { findOrderDetail } from "~/domain/orders/detail";
import { cancelOrder, returnRefusedParcel } from "~/domain/orders/fulfilling/cancel";
import { shipOrders } from "~/domain/orders/fulfilling/packing";
import { setVat } from "~/domain/orders/invoice";
import { openCheckout } from "~/domain/orders/placing/checkout";
import { startAttempt } from "~/domain/payments/attempts";
import { confirmTransfer, recordCash } from "~/domain/payments/by-hand";
import { handOverCash } from "~/domain/payments/rider-cash";
import { settlePayment } from "~/domain/payments/settle";
import { claimTransfer } from "~/domain/payments/transfer-claims";
import { saveZone } from "~/domain/pricing/zones";
import { advanceRefund } from "~/domain/refunds/progress";
import { recordRefundByHand, requestRefund } from "~/domain/refunds/request";
import { addRider } from "~/domain/riders";
import { atTime, DAY, HOUR, now } from "~/lib/clock";
import { parseConfig } from "~/lib/config";
import { parseDay } from "~/lib/dates";
import { backUp } from "~/workflows/backup/back-up";
import { exportCatalogue } from "~/workflows/importing/export";
import { storeImage } from "~/workflows/media/images";
import { closeShop, openShop } from "~/workflows/startup/open";
import { hashPassword } from "~/workflows/users/passwords";
import { updateVariant } from "../support/catalogue";
import { enter, TYPED_ADDRESS } from "../support/counter";
import { aCode, aProduct, aUser } from "../support/factories";
import { tempFolder } from "../support/folders";
import { paymentOf, unitsOf } from "../support/money";
import { aPhoto } from "../support/photos";
import { ADDRESS, PASSWORD } from "../support/samples";
import { offerEveryWay } from "../support/ways-to-pay";
import { figuresAt } from "./figures";

const OPENED = parseDay("2026-11-28");
const CLOSED = OPENED + 7 * DAY;

function furnish(picture, passwordHash) {
  const owner = aUser({
    name: "Sample owner",
    email: "owner@example.com",
    role: "admin",
    passwordHash,
  });
  const by = { actorId: owner.id };
  const terms = { states: ["Lagos"], areas: [], freeAbove: null, days: 2, pickup: false };
  saveZone({ name: "Lagos", fee: 150_050, ...terms });
  offerEveryWay({ onDeliveryCap: 100_000_000 });
  setVat({ charged: true, percent: 7.5, taxId: "" });
  aCode({ amount: 50_001 });

  const butter = aProduct({ name: "Sample butter", price: 333_333, stock: 4, pictures: [picture] });
  const batch = (number, days, cost) =>
    receiveBatch(
      {
        ...butter,
        productId: butter.id,
        number,
        cost,
        quantity: 12,
        expiresAt: OPENED + days * DAY,
      },
      by,
    );
  const [, laterBatch] = [batch("EARLY", 20, 120_007), batch("LATE", 400, 130_000)];

  const soap = aProduct({ name: "Sample soap", price: 149_901, sizes: ["S", "M", "L"], stock: 40 });
  const ownCount = {
    id: soap.variantIds[1],
    sku: "SOAP-M",
    price: 199_900,
    cost: 60_011,
    stock: 30,
  };
  editVariants(soap.id, [ownCount], by);

  const sale = {
    salePrice: 600_000,
    saleStartsAt: CLOSED + 5 * DAY,
    saleEndsAt: CLOSED + 20 * DAY,
  };
  const oil = aProduct({ name: "Sample oil", price: 725_050, stock: 30, ...sale });
  updateVariant(oil.variantId, { cost: 300_000 });

  const goods = [butter, soap, { variantId: ownCount.id }, oil];
  return { owner, goods, laterBatch, rider: addRider({ name: "Sample rider" }) };
}

function charge({ reference, amount }) {
  const facts = { currency: "NGN", matchesKey: true, email: "", paidAt: now(), fee: 10_000 };
  settlePayment({ reference, transactionId: reference, amount, requestedAmount: amount, ...facts });
}

function refundByCard(id, request, ending = "processed") {
  const [refund] = requestRefund({ paymentId: paymentOf(id).id, ...request });
  for (const status of ["pending", ending]) {
    advanceRefund(refund.id, { status, paystackId: `${refund.id}` });
  }
}

function storiesOf({ owner, rider }, lines) {
  const items = lines.map(([{ variantId }, quantity]) => ({ variantId, quantity }));
  const checkOut = (code) => openCheckout({ customer: aUser(), address: ADDRESS, items, code });
  const byChat = (typed) => enter(owner, lines, { ...TYPED_ADDRESS, ...typed });
  const owing = (id) => findOrderDetail(id).balance.owing;
  const transfer = (orderId, amount) =>
    confirmTransfer({ orderId, amount, bankReference: `${orderId.slice(-6)} ${amount}` });

  function byCard(code, times = 1) {
    const id = checkOut(code);
    Array.from({ length: times }, () => startAttempt(id)).forEach(charge);
    return id;
  }

  function withRider() {
    const orderId = byChat({ method: "on-delivery", channel: "instagram" });
    shipOrders([orderId], { riderId: rider.id });
    return orderId;
  }

  const cancel = (id) => cancelOrder(id, { actorId: owner.id });
  const collect = (orderId) => recordCash({ orderId, amount: owing(orderId), riderId: rider.id });
  const on = (id, ...steps) => steps.forEach((step) => step(id));

  return [
    () => byCard(),
    () => archiveOrder(byCard("GLOW")),
    () => byCard(undefined, 2),
    () => on(byCard("GLOW"), (id) => refundByCard(id, { part: unitsOf(id, 1), restock: true })),
    () => refundByCard(byCard(), { part: { extra: 25_025 } }),
    () => on(byCard(), (id) => refundByCard(id, { part: unitsOf(id, 1) }, "failed")),
    () => on(byCard(), cancel, (id) => refundByCard(id, {})),
    () => cancel(byCard()),
    () => transfer(byChat({ discount: { amount: 30_003 } }), 100_000),
    () =>
      on(
        byChat(),
        (id) => transfer(id, 100_000),
        (id) => charge(startAttempt(id)),
      ),
    () => on(byChat(), (id) => transfer(id, owing(id) + 70_000)),
    () => claimTransfer(byChat(), "Sample sender"),
    () => byChat(),
    () => collect(withRider()),
    () => handOverCash(rider.id, [collect(withRider()).id]),
    () => returnRefusedParcel(withRider(), owner),
    () =>
      on(enter(owner, lines, { method: "cash", handover: "taken", channel: "walk-in" }), (id) =>
        recordRefundByHand({ paymentId: paymentOf(id).id, part: unitsOf(id, 1) }),
      ),
    () => startAttempt(checkOut()),
  ];
}

function trade(shop) {
  const { goods, laterBatch, owner } = shop;
  for (const index of storiesOf(shop, []).keys()) {
    const lines = [index, index + 1].map((pick, place) => [goods[pick % goods.length], 2 - place]);
    atTime(OPENED + (index + 1) * 9 * HOUR, storiesOf(shop, lines)[index]);
  }
  atTime(CLOSED, () => recallBatch(laterBatch, owner.id));
}

const folder = process.argv.at(-1);
const dataDir = tempFolder();
openShop(parseConfig({ SHOP_URL: "http://127.0.0.1", DATA_DIR: dataDir, LOG_LEVEL: "silent" }));

const picture = await storeImage(await aPhoto(), "A sample picture");
const passwordHash = await hashPassword(PASSWORD);
trade(atTime(OPENED, () => furnish(picture, passwordHash)));

mkdirSync(folder, { recursive: true });
await backUp(join(folder, "backup.tar.gz"));
writeFileSync(join(folder, "figures.json"), JSON.stringify(figuresAt(CLOSED)));
writeFileSync(join(folder, "export.csv"), await text(exportCatalogue()));
closeShop();
rmSync(dataDir, { recursive: true });
