import type { JobKind, JobPayloads } from "~/domain/jobs";
import { anonymiseOrders } from "~/domain/orders/anonymise";
import { expireOrder } from "~/domain/orders/placing/deadline";
import { MAIL_PATIENCE } from "~/domain/outbox";
import { recheckWhileOpen } from "~/domain/payments/one-off-accounts";
import { sendStockAlerts } from "~/domain/stock/alerts";
import { DAY, HOUR, MINUTE, SECOND } from "~/lib/clock";
import { finishBulkSteps } from "../bulk-changes";
import { sendNextLetterMail } from "../mail/letters";
import { sendMail } from "../mail/send";
import { accountForChargesSince } from "../payments/after-restore";
import { confirmPayment } from "../payments/confirm";
import { checkRefunds } from "../payments/refund";

export interface JobHandler<Kind extends JobKind> {
  /** "later" asks for another try without counting as a failure. Throwing is a failure. */
  run(payload: JobPayloads[Kind]): Promise<"done" | "later">;
  /** The wait after the first try. Each later wait is twice as long, up to `longestWait`. */
  firstWait: number;
  longestWait: number;
  giveUpAfter: number;
  /** Keeps a backlog within the outside service's rate limit. */
  mostPerMinute?: number;
  /** After a failure, no job of this kind starts for this long. */
  restAfterFailure?: number;
}

/**
 * Each lane runs one job at a time, beside the others, so a silent service holds up only its own
 * work. Within a lane, a kind waits for those before it.
 */
export const LANES = {
  paystack: ["recheck-payment", "list-charges", "check-refunds"],
  shop: ["expire-order", "bulk-step", "send-stock-alerts", "anonymise-orders"],
  mail: ["send-mail", "send-bulk-mail", "send-letters"],
  downloads: ["import-image"],
} satisfies Record<string, JobKind[]>;

export const ALL_KINDS: JobKind[] = Object.values(LANES).flat();

const mailing: JobHandler<"send-mail"> = {
  run: ({ mailId }) => sendMail(mailId),
  firstWait: 15 * SECOND,
  longestWait: HOUR,
  giveUpAfter: MAIL_PATIENCE,
};

export const handlers: { [Kind in JobKind]: JobHandler<Kind> } = {
  "recheck-payment": {
    async run({ reference }) {
      const outcome = await confirmPayment(reference);
      recheckWhileOpen(reference);
      if (outcome === "confirming") throw new Error(`Paystack has not confirmed ${reference}`);
      // An abandoned or declined payment can still be completed on the same page.
      return outcome === "paid" || outcome === "unusable" ? "done" : "later";
    },
    firstWait: MINUTE,
    longestWait: 6 * HOUR,
    giveUpAfter: 72 * HOUR,
    // A test key is said to get 100 calls a minute, and returning customers need some of them.
    mostPerMinute: 60,
  },

  "check-refunds": {
    async run({ paymentId }) {
      return (await checkRefunds(paymentId)) ? "done" : "later";
    },
    firstWait: MINUTE,
    longestWait: 6 * HOUR,
    giveUpAfter: 30 * DAY,
    mostPerMinute: 30,
  },
  "list-charges": {
    run: ({ since }) => accountForChargesSince(since),
    firstWait: MINUTE,
    longestWait: 10 * MINUTE,
    giveUpAfter: 30 * DAY,
  },
  "expire-order": {
    run: async ({ orderId }) => (expireOrder(orderId) ? "done" : "later"),
    firstWait: 5 * MINUTE,
    longestWait: HOUR,
    giveUpAfter: Infinity,
  },
  "bulk-step": {
    // Steps keep their order, so whichever comes due has all of them done.
    run: () => finishBulkSteps().then(() => "done"),
    firstWait: 15 * SECOND,
    longestWait: MINUTE,
    giveUpAfter: Infinity,
  },
  "import-image": {
    async run() {
      await (await import("../importing/images")).fetchNextImage();
      return "done";
    },
    firstWait: MINUTE,
    longestWait: HOUR,
    giveUpAfter: 7 * DAY,
  },
  "send-mail": mailing,
  // A server that is over its quota would otherwise be offered every waiting mail in turn.
  "send-bulk-mail": { ...mailing, restAfterFailure: MINUTE },
  "send-letters": {
    run: sendNextLetterMail,
    firstWait: MINUTE,
    longestWait: HOUR,
    giveUpAfter: Infinity,
  },
  "send-stock-alerts": {
    run: async () => (sendStockAlerts() ? "later" : "done"),
    firstWait: 15 * SECOND,
    longestWait: 15 * SECOND,
    giveUpAfter: Infinity,
  },
  "anonymise-orders": {
    run: async ({ userId }) => (anonymiseOrders(userId) === 0 ? "done" : "later"),
    firstWait: DAY,
    longestWait: DAY,
    giveUpAfter: Infinity,
  },
};
