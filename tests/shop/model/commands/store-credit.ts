import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { setCartQuantity } from "~/domain/cart/changes";
import { sellAtCounter } from "~/domain/counter/sell";
import { customerRow, joinedCustomer, updateCustomer } from "~/domain/customers/records";
import { payOutStoreCredit } from "~/domain/customers/store-credit";
import { placeOnCredit, waysToPayLater } from "~/domain/orders/placing/pay-later";
import { recordPos, spendStoreCredit } from "~/domain/payments/by-hand";
import { undoPayment } from "~/domain/payments/undo";
import { setDuties } from "~/domain/users/grants";
import { refundAsCredit } from "~/workflows/payments/refund";
import { checkOut } from "../../../support/factories";
import { orderByChat } from "../../../support/ways-to-pay";
import { choice, pick, rows } from "../world";

const on = (query, act) => (world, choices) => {
  const row = pick(rows(query), choices.which);
  return row && act(row, choices, world);
};

const OWING = "SELECT * FROM orders WHERE placed_at NOT NULL AND owing > 0 ORDER BY rowid";
const RECORDS = "SELECT id FROM customers ORDER BY id";
const short = fc.constantFrom(0, 0, 10_001);

export const STORE_CREDIT = {
  keepAsCredit: {
    weight: 6,
    takes: { which: choice, part: fc.constantFrom(undefined, "due", { extra: 150_001 }) },
    run: on("SELECT id FROM orders WHERE kept > 0 ORDER BY rowid", ({ id }, { part }) =>
      refundAsCredit({ orderId: id, part, restock: true }),
    ),
  },

  spendCredit: {
    weight: 4,
    takes: { which: choice, over: fc.constantFrom(0, 0, 1) },
    run: on(OWING, ({ id, owing, customer_id: customerId }, { over }) => {
      const credit = customerId ? customerRow(customerId).storeCredit : 1;
      spendStoreCredit({ orderId: id, amount: Math.min(owing, credit + over) });
    }),
  },

  undoSpending: {
    weight: 2,
    takes: { which: choice },
    run: on(
      "SELECT id FROM payments WHERE method = 'store-credit' ORDER BY id",
      ({ id }, _, { owner }) => undoPayment(id, owner.id),
    ),
  },

  payOut: {
    weight: 2,
    takes: { which: choice },
    run: on("SELECT id FROM customers WHERE store_credit > 0 ORDER BY id", ({ id }, _, world) => {
      payOutStoreCredit(id, { amount: 70_007, balanceSeen: customerRow(id).storeCredit });
      world.creditPaidOut += 70_007;
    }),
  },

  payByPos: {
    weight: 3,
    takes: { which: choice, short },
    run: on(OWING, ({ id, owing }, choices, { posSlips }) => {
      const amount = owing - choices.short;
      posSlips.set(recordPos({ orderId: id, amount }).id, amount);
    }),
  },

  joinLogin: {
    weight: 3,
    takes: { which: choice, customer: choice, daysToPay: fc.constantFrom(null, 7) },
    run: on(RECORDS, ({ id }, { customer, daysToPay }, { customers }) => {
      const userId = pick(customers, customer).id;
      if (!joinedCustomer(userId)) updateCustomer(id, { userId, daysToPay });
    }),
  },

  buyOnCredit: {
    weight: 4,
    takes: { customer: choice, variant: choice },
    run({ customers, variantIds }, choices) {
      const customer = pick(customers, choices.customer);
      const variantId = pick(variantIds, choices.variant);
      setCartQuantity({ userId: customer.id }, { variantId, quantity: 1 });
      const orderId = checkOut(customer);
      placeOnCredit(orderId, waysToPayLater(orderId).credit);
    },
  },

  sellAtCounter: {
    weight: 3,
    takes: {
      variant: choice,
      which: choice,
      method: fc.constantFrom("cash", "store-credit", "transfer", "account"),
      tenders: fc.constantFrom({}, { pos: 10_001 }, { cash: 20_003 }, { cash: 90_000_000 }),
      oneOffs: fc.constantFrom([], [{ name: "Gift wrap", price: 70_001 }]),
    },
    run({ variantIds, junior, posSlips }, { variant, which, ...sale }) {
      const items = [{ variantId: pick(variantIds, variant), quantity: 1 }];
      const customerId = pick(rows(RECORDS), which)?.id;
      const id = sellAtCounter({ ...sale, formId: randomUUID(), items, customerId }, junior);
      const [slip] = rows("SELECT id FROM payments WHERE order_id = ? AND method = 'pos'", id);
      if (slip) posSlips.set(slip.id, sale.tenders.pos);
    },
  },

  discountAsStaff: {
    weight: 2,
    takes: { variant: choice, limit: fc.constantFrom(0, 5, 20), discount: fc.nat(90_000) },
    run({ variantIds, junior, owner }, { variant, limit, discount }) {
      setDuties(junior.id, { grants: ["give-discounts"], discountLimit: limit }, owner.id);
      const item = { variantId: pick(variantIds, variant) };
      const id = orderByChat(item, { discount, actorId: junior.id });
      const [{ subtotal }] = rows("SELECT subtotal FROM orders WHERE id = ?", id);
      if (discount > Math.round((subtotal * limit) / 100)) throw new Error("Over the limit");
    },
  },
};
