import fc from "fast-check";
import { resolvePayment } from "~/domain/payments/problems";
import { refundChoices } from "~/domain/refunds/request";
import { sendRefund } from "~/workflows/payments/refund";
import { deliver, REFUND_FAULTS } from "../../../support/money";
import { choice, pick, rows, withFault } from "../world";

const receipts = () => rows("SELECT id FROM payments WHERE received > 0 ORDER BY id");

const PARTS = {
  all: () => undefined,
  amount: () => ({ extra: 77_777 }),
  unit: (paymentId) => ({
    lines: refundChoices({ paymentId })
      .lines.slice(0, 1)
      .map(({ id }) => ({ id, units: 1 })),
  }),
};

export const REFUNDING = {
  refund: {
    weight: 4,
    takes: {
      payment: choice,
      part: fc.constantFrom(...Object.keys(PARTS)),
      restock: fc.boolean(),
      fault: fc.constantFrom("none", "none", "none", "answerLost", "neverArrives", "refused"),
    },
    async run(world, { payment, part, restock, fault }) {
      const paymentId = pick(receipts(), payment)?.id;
      if (!paymentId) return;
      await withFault(world, REFUND_FAULTS[fault], () =>
        sendRefund({ paymentId, part: PARTS[part](paymentId), restock }),
      );
    },
  },

  paystackMovesRefund: {
    weight: 2,
    takes: {
      refund: choice,
      status: fc.constantFrom("processed", "failed", "needs-attention"),
      heard: fc.boolean(),
    },
    async run({ gateway }, { refund, status, heard }) {
      const open = gateway.books.refunds
        .all()
        .filter((one) => !["processed", "failed"].includes(one.status));
      if (open.length === 0) return;
      await gateway.moveRefund(pick(open, refund), status);
      if (heard) await deliver(gateway.webhooks.at(-1));
    },
  },

  resolve: {
    takes: { payment: choice },
    run(_, { payment }) {
      const paymentId = pick(receipts(), payment)?.id;
      if (paymentId) resolvePayment(paymentId, "Settled by hand");
    },
  },
};
