import type { JobKind, JobPayloads } from "~/domain/jobs";
import { anonymiseOrders } from "~/domain/orders/anonymise";
import { expireOrder } from "~/domain/orders/placing/deadline";
import { MAIL_PATIENCE } from "~/domain/outbox";
import { sendStockAlerts } from "~/domain/stock/alerts";
import { DAY, HOUR, MINUTE, SECOND } from "~/lib/clock";
import { sendMail } from "../mail/send";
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
}

export const handlers: { [Kind in JobKind]: JobHandler<Kind> } = {
  "recheck-payment": {
    async run({ reference }) {
      const outcome = await confirmPayment(reference);
      if (outcome === "confirming") throw new Error(`Paystack has not confirmed ${reference}`);
      // An abandoned or declined payment can still be completed on the same page.
      return outcome === "paid" || outcome === "unusable" ? "done" : "later";
    },
    firstWait: MINUTE,
    longestWait: 6 * HOUR,
    giveUpAfter: 72 * HOUR,
    // A test key is said to get 100 calls a minute, and returning buyers need some of them.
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
  "expire-order": {
    run: async ({ orderId }) => (expireOrder(orderId) ? "done" : "later"),
    firstWait: 5 * MINUTE,
    longestWait: HOUR,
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
  "send-mail": {
    run: ({ mailId }) => sendMail(mailId).then(() => "done"),
    firstWait: 15 * SECOND,
    longestWait: HOUR,
    giveUpAfter: MAIL_PATIENCE,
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
