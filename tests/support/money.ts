import { randomUUID } from "node:crypto";
import { findOrderDetail } from "~/domain/orders/detail";
import { findPayment } from "~/domain/payments/attempts";
import { confirmTransfer } from "~/domain/payments/by-hand";
import { beginPayment } from "~/workflows/payments/begin";
import { confirmPayment } from "~/workflows/payments/confirm";
import { sendRefund } from "~/workflows/payments/refund";
import { receiveWebhook } from "~/workflows/payments/webhook";

export const deliver = ({ body, headers }) =>
  receiveWebhook(Buffer.from(body), headers["x-paystack-signature"]);

/** The payment that paid for an order. */
export const paymentOf = (orderId) =>
  findOrderDetail(orderId).payments.find((payment) => payment.status === "paid");

export const refund = async (orderId, request = {}) =>
  (await sendRefund({ paymentId: paymentOf(orderId).id, ...request }))[0];

/** The part of a refund that is some units of an order's first line. */
export const unitsOf = (orderId, units) => ({
  lines: [{ id: findOrderDetail(orderId).lines[0].id, units }],
});

const onRefund = (fault) => (request, answer) =>
  request.method === "POST" && request.url.endsWith("/refund") ? fault(answer) : undefined;

const badGateway = () => new Response("Bad gateway", { status: 502 });

/** Ways for a refund call to go wrong, each a value for the gateway's `fault`. */
export const REFUND_FAULTS = {
  answerLost: onRefund((answer) => answer().then(badGateway)),
  neverArrives: onRefund(badGateway),
  hangsAfterTaking: onRefund((answer) => answer().then(() => new Promise(() => undefined))),
  refused: onRefund(() =>
    Response.json({ status: false, message: "Insufficient balance" }, { status: 400 }),
  ),
  allDown: badGateway,
};

/** Money that goes back without the shop asking, and the webhook that says so. */
export async function refundAtPaystack(gateway, { reference, ...fields }) {
  const transaction = gateway.books.byReference(reference).id;
  const opening = { transaction, transaction_reference: reference, ...fields };
  await gateway.moveRefund(gateway.books.refunds.open(opening), "processed");
  await deliver(gateway.webhooks.at(-1));
}

export async function announceDispute(gateway, { id, reference, amount }, step, resolution = null) {
  const dueAt = "2030-01-01T00:00:00Z";
  const data = { id, refund_amount: amount, dueAt, resolution, transaction: { reference } };
  await gateway.announce(`charge.dispute.${step}`, data);
  await deliver(gateway.webhooks.at(-1));
}

/** Pays what an order owes by card, as on its link, and answers with the payment. */
export async function payByCard(gateway, orderId) {
  const { reference } = await beginPayment(orderId, "http://127.0.0.1:3000", "payer@example.com");
  await gateway.pay(reference);
  await confirmPayment(reference);
  return findPayment(reference);
}

export const payByTransfer = (orderId, amount) =>
  confirmTransfer({ orderId, amount, bankReference: randomUUID(), actorId: null });
