import fc from "fast-check";
import { setCartQuantity } from "~/domain/cart/changes";
import { findPayment } from "~/domain/payments/attempts";
import { HOUR, MINUTE } from "~/lib/clock";
import { isCharged } from "~/services/practice-gateway/books";
import { runDueJobs } from "~/workflows/jobs/loop";
import { confirmPayment } from "~/workflows/payments/confirm";
import { beginInstantTransfer } from "~/workflows/payments/instant-transfer";
import { checkOut, startPaying } from "../../../support/factories";
import { deliver, REFUND_FAULTS } from "../../../support/money";
import { letTimePass } from "../../../support/shop";
import { choice, pick, rows, withFault } from "../world";

const cartChange = { customer: choice, variant: choice, quantity: fc.nat(3) };

function changeCart({ customers, variantIds }, { customer, variant, quantity }) {
  setCartQuantity(
    { userId: pick(customers, customer).id },
    { variantId: pick(variantIds, variant), quantity },
  );
}

/** Every third payment is an instant transfer. */
async function startPayment({ references }, orderId) {
  const start = references.length % 3 === 2 ? beginInstantTransfer : startPaying;
  const reference = await start(orderId);
  if (!references.includes(reference)) references.push(reference);
}

/** How the shop comes to hear of a payment, if it does. */
const ROADS = {
  returnPage: (_, reference) => confirmPayment(reference),
  webhook: ({ gateway }) => deliver(gateway.webhooks.at(-1)),
  both: (world, reference) =>
    Promise.all([ROADS.returnPage(world, reference), ROADS.webhook(world)]),
  duringOutage: (world) => withFault(world, REFUND_FAULTS.allDown, () => ROADS.webhook(world)),
  // The shop asks unprompted for 72 hours. A page that is paid later relies on its webhook.
  none: (world, reference) =>
    Date.now() - findPayment(reference).createdAt >= 72 * HOUR && ROADS.webhook(world),
};

export const BUYING = {
  changeCart: { takes: cartChange, run: changeCart },

  checkOut: {
    weight: 5,
    takes: { ...cartChange, code: fc.constantFrom(undefined, "TWICE", "EACH") },
    async run(world, choices) {
      changeCart(world, choices);
      const orderId = checkOut(pick(world.customers, choices.customer), { code: choices.code });
      await startPayment(world, orderId);
    },
  },

  openAnotherTab: {
    takes: { order: choice },
    async run(world, { order }) {
      const checkout = pick(
        rows("SELECT id FROM orders WHERE status = 'checkout' ORDER BY rowid"),
        order,
      );
      if (checkout) await startPayment(world, checkout.id);
    },
  },

  pay: {
    weight: 6,
    takes: { page: choice, road: fc.constantFrom(...Object.keys(ROADS)), luck: fc.nat(9) },
    async run(world, { page, road, luck }) {
      const { gateway, references } = world;
      const unpaid = references
        .map(gateway.books.byReference)
        .filter((transaction) => !isCharged(transaction));
      if (unpaid.length === 0) return;

      const { reference, amount } = pick(unpaid, page);
      await gateway.pay(reference, luck === 5 ? { amount: amount - 1 } : {});
      await ROADS[road](world, reference);
    },
  },

  repeatWebhook: {
    takes: { webhook: choice },
    async run({ gateway }, { webhook }) {
      if (gateway.webhooks.length > 0) await deliver(pick(gateway.webhooks, webhook));
    },
  },

  wait: {
    takes: { minutes: fc.constantFrom(1, 10, 31) },
    async run(_, { minutes }) {
      letTimePass(minutes * MINUTE);
      await runDueJobs();
    },
  },
};
