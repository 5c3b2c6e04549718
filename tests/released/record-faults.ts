// Makes, with the code of release 1, orders whose figures that release got wrong.
// In a checkout of it: npx vite-node --config vitest.config.ts tests/released/record-faults.ts FILE
import { findOrderDetail } from "~/domain/orders/detail";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { startAttempt } from "~/domain/payments/attempts";
import { confirmTransfer } from "~/domain/payments/by-hand";
import { settlePayment } from "~/domain/payments/settle";
import { advanceRefund } from "~/domain/refunds/progress";
import { requestRefund } from "~/domain/refunds/request";
import { atTime, HOUR, now } from "~/lib/clock";
import { parseConfig } from "~/lib/config";
import { parseDay } from "~/lib/dates";
import { backUp } from "~/workflows/backup/back-up";
import { closeShop, openShop } from "~/workflows/startup/open";
import { enter, TYPED_ADDRESS } from "../support/counter";
import { aProduct, aUser } from "../support/factories";
import { tempFolder } from "../support/folders";
import { offerEveryWay } from "../support/ways-to-pay";

function charge({ reference, amount }) {
  const facts = { currency: "NGN", matchesKey: true, email: "", paidAt: now(), fee: 0 };
  settlePayment({ reference, transactionId: reference, amount, requestedAmount: amount, ...facts });
}

const byCard = (id) => charge(startAttempt(id));
const byTransfer = (amount) => (orderId) =>
  confirmTransfer({ orderId, amount, bankReference: `${orderId.slice(-6)} ${amount}` });
const mark = (status) => (id) => setOrderStatus(id, status, null);
const oneUnit = ({ lines }) => ({ lines: [{ id: lines[0].id, units: 1 }] });

/** Of the order's last payment. */
const refund =
  ({ part = () => undefined, restock = false, answers = ["pending", "processed"] }) =>
  (id) => {
    const order = findOrderDetail(id);
    const paymentId = Math.max(...order.payments.map((payment) => payment.id));
    const made = requestRefund({ paymentId, part: part(order), restock });
    for (const status of answers) advanceRefund(made.id, { status, paystackId: `${made.id}` });
  };

// Each is for two units at ₦5,000, and its product has the story's name.
const STORIES = {
  "Split, card refunded": [byTransfer(800_000), byCard, refund({})],
  "Split, card refunded with restock": [byTransfer(800_000), byCard, refund({ restock: true })],
  "Paid twice, second refunded": [
    (id) => [startAttempt(id), startAttempt(id)].forEach(charge),
    refund({}),
  ],
  "Restocking refund failed late": [
    byCard,
    refund({ part: oneUnit, restock: true, answers: ["pending", "failed"] }),
  ],
  "Refund not answered": [byCard, refund({ part: oneUnit, restock: true, answers: [] })],
  "Paid more after a refund": [byCard, refund({ part: oneUnit }), byTransfer(500_000)],
  "Put back to Processing": [byCard, mark("delivered"), mark("processing")],
  "Refunded after shipping": [byCard, mark("shipped"), refund({ part: oneUnit, restock: true })],
};

const DATA_DIR = tempFolder();
openShop(parseConfig({ SHOP_URL: "http://127.0.0.1", DATA_DIR, LOG_LEVEL: "silent" }));
offerEveryWay();
const owner = aUser({ role: "admin" });

let time = parseDay("2026-11-28");
for (const [name, steps] of Object.entries(STORIES)) {
  const product = aProduct({ name, price: 500_000, stock: 10 });
  const id = atTime((time += HOUR), () => enter(owner, [[product, 2]], TYPED_ADDRESS));
  for (const step of steps) atTime((time += HOUR), () => step(id));
}
await backUp(process.argv.at(-1));
closeShop();
