import { findOrderDetail } from "~/domain/orders/detail";
import { sendRefund } from "~/workflows/payments/refund";
import { receiveWebhook } from "~/workflows/payments/webhook";

export const deliver = ({ body, headers }) =>
  receiveWebhook(Buffer.from(body), headers["x-paystack-signature"]);

/** The payment that paid for an order. */
export const paymentOf = (orderId) =>
  findOrderDetail(orderId).payments.find((payment) => payment.status === "paid");

export const refund = (orderId, request = {}) =>
  sendRefund({ paymentId: paymentOf(orderId).id, ...request });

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
