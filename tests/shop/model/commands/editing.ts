import fc from "fast-check";
import { expect } from "vitest";
import { previewEdit } from "~/domain/orders/changing/preview";
import { undoReturn } from "~/domain/orders/changing/returns";
import { countEarlierRefund } from "~/domain/orders/credits";
import { findOrderDetail } from "~/domain/orders/detail";
import { shipOrders } from "~/domain/orders/fulfilling/packing";
import { setOrderStatus, unshipReplacement } from "~/domain/orders/fulfilling/status";
import { findOrder } from "~/domain/orders/view";
import { beginPayment } from "~/workflows/payments/begin";
import { confirmPayment } from "~/workflows/payments/confirm";
import { refundByHand, sendRefund } from "~/workflows/payments/refund";
import { announceDispute, refundAtPaystack } from "../../../support/money";
import { change, one, takeBack } from "../../../support/order-edits";
import { ADDRESS } from "../../../support/samples";
import { choice, pick, rows } from "../world";

const onOrder = (statuses, act) => (world, choices) => {
  const some = rows(`SELECT id FROM orders WHERE status IN (${statuses}) ORDER BY rowid`);
  const order = pick(some, choices.order);
  return order && act(findOrderDetail(order.id), choices, world);
};
const waiting = (act) => onOrder("'processing'", act);
const sent = (act) => onOrder("'shipped', 'delivered'", act);
const standing = (act) => onOrder("'processing', 'shipped', 'delivered'", act);
const placed = (act) => onOrder("'processing', 'shipped', 'delivered', 'cancelled'", act);

const TERMS = [
  {},
  {},
  { discount: { percent: 12.5 } },
  { discount: { amount: 0 } },
  { discount: { amount: 70_001 } },
  { deliveryFee: 120_001 },
  { address: { ...ADDRESS, state: "Oyo" } },
  { address: ADDRESS, email: "changed@example.com" },
];

const worthOf = ({ total, credited }) => total - credited;

/** Whatever is saved is what was on show, and staff never lower an order that has had money. */
function edit(order, world, byStaff, apply) {
  const actor = byStaff ? world.staff : world.owner;
  const { order: shown } = previewEdit(order.id, () => apply(actor));
  expect(findOrderDetail(order.id), "a preview stores nothing").toEqual(order);
  apply(actor);

  const after = findOrder(order.id);
  expect([after.total, after.balance]).toEqual([shown.total, shown.balance]);
  expect(after).toMatchObject({ number: order.number, invoiceNumber: order.invoiceNumber });
  for (const { id, price } of after.lines) {
    expect(price).toBe(order.lines.find((line) => line.id === id)?.price ?? price);
  }
  if (byStaff && order.balance.paid > 0) {
    expect(worthOf(after)).toBeGreaterThanOrEqual(worthOf(order));
  }
}

function chargeOf({ gateway }, { payments }) {
  const payment = payments.findLast((one) => one.method === "paystack" && one.received > 0);
  const charge = payment && gateway.books.byReference(payment.reference);
  // Paystack cannot know of money that the owner sent back by hand.
  const isUntouched = payment?.refunds.every(({ byHand }) => !byHand) && !payment.resolution;
  const left = charge && charge.amount - gateway.books.refunds.totalOf(charge.id);
  return isUntouched && left > 0 ? { reference: payment.reference, left } : undefined;
}

const byStaff = fc.constantFrom(false, false, true);

export const EDITING = {
  change: {
    weight: 6,
    takes: {
      order: choice,
      variant: choice,
      quantity: fc.nat(2),
      swaps: fc.boolean(),
      terms: fc.nat(7),
      byStaff,
    },
    run: waiting((order, choices, world) => {
      const variantId = pick(world.variantIds, choices.variant);
      const gone = choices.swaps ? [[order.lines[0], 0]] : [];
      const units = [...gone, [{ variantId }, choices.quantity]];
      edit(order, world, choices.byStaff, (actor) =>
        change(order.id, actor, units, TERMS[choices.terms]),
      );
      world.seen.outcomes.add(order.balance.paid > 0 ? "paid order changed" : "order changed");
    }),
  },

  takeBack: {
    weight: 6,
    takes: {
      order: choice,
      line: choice,
      restock: fc.boolean(),
      variant: fc.option(choice, { freq: 2 }),
      deliveryFee: fc.constantFrom(0, 50_001),
      byStaff,
    },
    run: sent((order, { line, restock, variant, deliveryFee, byStaff }, world) => {
      const replacements =
        variant === null ? [] : one({ variantId: pick(world.variantIds, variant) });
      const terms = { line: line % order.lines.length, restock, replacements, deliveryFee };
      edit(order, world, byStaff, (actor) => takeBack(order.id, actor, terms));
      world.seen.outcomes.add(variant === null ? "returned" : "exchanged");
    }),
  },

  undoReturn: {
    weight: 2,
    takes: { order: choice },
    run: sent(({ id, credits }, _, { owner, seen }) => {
      undoReturn(id, credits.at(-1)?.id, owner);
      seen.outcomes.add("return undone");
    }),
  },

  send: {
    weight: 5,
    takes: { order: choice },
    run: standing(({ id }, _, { staff }) => shipOrders([id], { actorId: staff.id })),
  },

  unshipReplacement: {
    takes: { order: choice },
    run: sent(({ id }, _, { staff }) => unshipReplacement(id, staff.id)),
  },

  mistap: {
    weight: 2,
    takes: { order: choice, status: fc.constantFrom("processing", "shipped", "delivered") },
    run: standing((order, { status }, { staff, seen }) => {
      // A tap that itself undoes an earlier one leaves nothing to undo.
      const [{ undoes }] = rows(
        "SELECT last_tap ->> 'status' AS undoes FROM orders WHERE id = ?",
        order.id,
      );
      if (status === order.status || status === undoes) return;

      const { payBy, ...before } = findOrder(order.id);
      setOrderStatus(order.id, status, staff.id);
      setOrderStatus(order.id, order.status, staff.id);
      expect(findOrder(order.id), "as if never tapped").toMatchObject(before);
      seen.outcomes.add("tap undone");
    }),
  },

  payTheDifference: {
    weight: 4,
    takes: { order: choice },
    run: standing(async ({ id }, _, { gateway, references }) => {
      const { reference } = await beginPayment(id, "http://127.0.0.1:3000", "payer@example.com");
      references.push(reference);
      await gateway.pay(reference);
      await confirmPayment(reference);
    }),
  },

  refundTheOrder: {
    weight: 5,
    takes: { order: choice, part: fc.nat(3), restock: fc.boolean(), byHand: fc.boolean() },
    run: placed(async ({ id, lines }, { part, restock, byHand }, { owner, seen }) => {
      const item = { lines: [{ id: lines.at(-1).id, units: 1 }] };
      const asked = [undefined, "due", item, { extra: 66_667 }][part];
      const send = byHand ? refundByHand : sendRefund;
      const parts = await send({ orderId: id, part: asked, restock, actorId: owner.id });
      if (parts.length > 1) seen.outcomes.add("refund spread");
    }),
  },

  countEarlierRefund: {
    takes: { order: choice },
    run: standing(({ id }, _, { owner }) => countEarlierRefund(id, owner.id)),
  },

  refundOnDashboard: {
    weight: 2,
    takes: { order: choice, isAll: fc.boolean() },
    run: placed(async (order, { isAll }, world) => {
      const charge = chargeOf(world, order);
      if (!charge) return;
      const amount = isAll ? charge.left : Math.min(charge.left, 55_555);
      await refundAtPaystack(world.gateway, { reference: charge.reference, amount });
      world.seen.outcomes.add("refunded on the dashboard");
    }),
  },

  dispute: {
    weight: 2,
    takes: { order: choice, isLost: fc.boolean() },
    run: placed(async (order, { isLost }, world) => {
      const charge = chargeOf(world, order);
      if (!charge) return;
      const { gateway } = world;
      const dispute = {
        id: gateway.webhooks.length + 1,
        reference: charge.reference,
        amount: charge.left,
      };
      await announceDispute(gateway, dispute, "create");
      if (isLost) {
        await refundAtPaystack(gateway, {
          reference: charge.reference,
          amount: charge.left,
          dispute: dispute.id,
        });
      }
      await announceDispute(gateway, dispute, "resolve", isLost ? "auto-accepted" : "declined");
      if (isLost) world.seen.outcomes.add("dispute lost");
    }),
  },
};
