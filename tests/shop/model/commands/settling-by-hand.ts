import fc from "fast-check";
import { setCartQuantity } from "~/domain/cart/changes";
import { addAddress } from "~/domain/orders/fulfilling/address";
import { returnRefusedParcel } from "~/domain/orders/fulfilling/cancel";
import { setOrderStatus } from "~/domain/orders/fulfilling/status";
import { placeUnpaid } from "~/domain/orders/placing/pay-later";
import { findOrder } from "~/domain/orders/view";
import { confirmTransfer, recordCash } from "~/domain/payments/by-hand";
import { handOverCash } from "~/domain/payments/rider-cash";
import { claimTransfer, rejectClaim } from "~/domain/payments/transfer-claims";
import { undoPayment } from "~/domain/payments/undo";
import { HOUR } from "~/lib/clock";
import { runDueJobs } from "~/workflows/jobs/loop";
import { beginPayment } from "~/workflows/payments/begin";
import { refundByHand } from "~/workflows/payments/refund";
import { checkOut } from "../../../support/factories";
import { ADDRESS } from "../../../support/samples";
import { letTimePass } from "../../../support/shop";
import { orderByChat } from "../../../support/ways-to-pay";
import { choice, pick, rows } from "../world";

const method = fc.constantFrom("transfer", "on-delivery");

const onOrder = (act) => (world, choices) => {
  const placed = rows("SELECT id FROM orders WHERE status <> 'checkout' ORDER BY rowid");
  const order = pick(placed, choices.order);
  return order && act(findOrder(order.id), choices, world);
};

const onPayment = (act) => (world, choices) => {
  const payment = pick(
    rows("SELECT id FROM payments WHERE received > 0 ORDER BY id"),
    choices.payment,
  );
  return payment && act(payment.id, choices, world);
};

export const SETTLING_BY_HAND = {
  payLater: {
    weight: 5,
    takes: { customer: choice, variant: choice, method, code: fc.constantFrom(undefined, "TWICE") },
    run({ customers, variantIds }, choices) {
      const customer = pick(customers, choices.customer);
      const variantId = pick(variantIds, choices.variant);
      setCartQuantity({ userId: customer.id }, { variantId, quantity: 1 });
      placeUnpaid(checkOut(customer, { code: choices.code }), choices.method);
    },
  },

  orderInChat: {
    weight: 2,
    takes: { variant: choice, method, discount: fc.constantFrom(undefined, 33_333) },
    run: ({ variantIds }, { variant, ...terms }) =>
      orderByChat({ variantId: pick(variantIds, variant) }, terms),
  },

  addAddress: { takes: { order: choice }, run: onOrder(({ id }) => addAddress(id, ADDRESS)) },
  claim: { weight: 2, takes: { order: choice }, run: onOrder(({ id }) => claimTransfer(id)) },
  rejectClaim: { weight: 2, takes: { order: choice }, run: onOrder(({ id }) => rejectClaim(id)) },

  openCardPage: {
    takes: { order: choice },
    run: onOrder(async ({ id }, _, { references }) => {
      const page = await beginPayment(id, "http://127.0.0.1:3000", "payer@example.com");
      references.push(page.reference);
    }),
  },

  confirmTransfer: {
    weight: 4,
    takes: {
      order: choice,
      off: fc.constantFrom(0, -70_001, 50_001),
      line: fc.nat(7),
      lower: fc.boolean(),
    },
    run: onOrder(({ id, balance }, { off, line, lower }, { statement }) => {
      const amount = balance.owing + off;
      const bankReference = lower ? `ft 00-${line}` : `FT00${line}`;
      const payment = confirmTransfer({ orderId: id, amount, bankReference });
      statement.set(payment.id, { line, amount });
    }),
  },

  collectCash: {
    weight: 3,
    takes: { order: choice, rider: choice, short: fc.constantFrom(0, 0, 10_001) },
    run: onOrder(({ id, balance }, { rider, short }, { riderIds, pockets }) => {
      const cash = { amount: balance.owing - short, riderId: pick(riderIds, rider) };
      pockets.set(recordCash({ orderId: id, ...cash }).id, cash);
    }),
  },

  handOver: {
    weight: 2,
    takes: { cash: choice },
    run({ pockets }, { cash }) {
      if (pockets.size === 0) return;
      const [id, { riderId }] = pick([...pockets], cash);
      handOverCash(riderId, [id]);
      pockets.delete(id);
    },
  },

  undo: {
    takes: { payment: choice },
    run: onPayment((id, _, { statement, pockets, posSlips }) => {
      undoPayment(id);
      statement.delete(id);
      pockets.delete(id);
      posSlips.delete(id);
    }),
  },

  refundByHand: {
    weight: 2,
    takes: {
      payment: choice,
      part: fc.constantFrom(undefined, { extra: 50_001 }),
      restock: fc.boolean(),
    },
    run: onPayment((paymentId, { part, restock }) => refundByHand({ paymentId, part, restock })),
  },

  refuseParcel: {
    takes: { order: choice },
    run: onOrder(({ id }, _, { staff }) => {
      setOrderStatus(id, "shipped");
      returnRefusedParcel(id, staff);
    }),
  },

  waitADay: {
    takes: {},
    async run() {
      letTimePass(25 * HOUR);
      await runDueJobs();
    },
  },
};
