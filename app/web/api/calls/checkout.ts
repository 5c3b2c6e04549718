import { z } from "zod";
import type { LineInput } from "~/domain/cart/carts";
import { openCheckout } from "~/domain/orders/placing/checkout";
import { placeUnpaid } from "~/domain/orders/placing/pay-later";
import { onceForRequest, replacementOrSelf } from "~/domain/orders/placing/repeats";
import { findOwnOrder } from "~/domain/orders/view";
import { getSettings } from "~/domain/settings";
import { MOST_LINES } from "~/lib/buying/cart";
import { orderLinkPath } from "~/lib/orders/link";
import { PAYMENT_METHODS } from "~/lib/orders/order";
import { LATER_METHODS, REFERENCE_PATTERN } from "~/lib/payments/payment";
import { existing, Refusal } from "~/lib/refusal";
import { addressSchema } from "~/lib/schemas/checkout";
import { email, quantity, text } from "~/lib/schemas/fields";
import { DEFAULT_SETTINGS } from "~/lib/settings";
import { fold } from "~/lib/text";
import type { User } from "~/lib/users";
import { inNextCommit } from "~/workflows/commit";
import { beginPayment } from "~/workflows/payments/begin";
import { payWithReference } from "~/workflows/payments/pay-with-reference";
import { originOf } from "../../origin";
import { ApiError, call, IDEMPOTENCY_KEY } from "../call";
import { variantFields, variantOf } from "../cart-owner";
import { parseInput, withoutBlanks } from "../input";
import { checkoutShape, orderShape, toCheckout, toOrder } from "../shapes/order";

const item = z.preprocess(withoutBlanks, z.object({ ...variantFields, quantity }));
const anyAddress = addressSchema({ ...DEFAULT_SETTINGS.checkout, postalCodeRequired: false });

/** Names, prices and totals may be sent along, and are not read. */
const checkoutInput = z.object({
  checkoutItems: z.array(item).min(1, "Your cart is empty").max(MOST_LINES),
  shippingAddress: z.preprocess(withoutBlanks, anyAddress),
  discountCode: text("Discount code", 40).optional(),
  paymentMethod: z.string().optional().catch(undefined),
  /** Read only once Paystack has refused the account's own. */
  paymentEmail: email.optional(),
});

/** By the name that orders show. Any other name means Paystack. */
const laterMethodNamed = (name = "") =>
  LATER_METHODS.find((method) => fold(PAYMENT_METHODS[method]) === fold(name));

const paymentShape = z.object({
  reference: z.string(),
  accessCode: z.string(),
  authorizationUrl: z.string(),
});

/** A variant that is listed twice is one line. */
function itemsOf(listed: z.output<typeof item>[]): LineInput[] {
  const quantities = new Map<number, number>();
  for (const one of listed) {
    const variantId = variantOf(one);
    quantities.set(
      variantId,
      parseInput(quantity, (quantities.get(variantId) ?? 0) + one.quantity),
    );
  }
  return [...quantities].map(([variantId, quantity]) => ({ variantId, quantity }));
}

const ownCheckout = (user: User, id: string) => existing(findOwnOrder(user.id, id), "Checkout");

const NOT_PAID = {
  failed: [402, "The payment was declined"],
  abandoned: [402, "The payment has not been completed"],
  confirming: [409, "We are still confirming your payment. Ask again shortly."],
  unusable: [
    409,
    "The payment arrived but cannot be used for this order. The shop will refund it.",
  ],
} as const;

export const checkoutCalls = [
  call({
    method: "POST",
    path: "/checkout",
    summary: "Price an order, hold its stock and open a payment",
    access: "user",
    input: z.preprocess(withoutBlanks, checkoutInput),
    output: checkoutShape.extend({
      payment: paymentShape.nullable(),
      orderLink: z.string().optional(),
    }),
    status: 201,
    idempotent: true,
    async run({ request, input, user, from }) {
      const method = laterMethodNamed(input.paymentMethod);
      const { paymentEmail, ...body } = input;
      const idempotencyKey = request.headers.get(IDEMPOTENCY_KEY);
      function open() {
        const opened = openCheckout({
          customer: user,
          address: parseInput(addressSchema(getSettings("checkout")), input.shippingAddress),
          items: itemsOf(input.checkoutItems),
          code: input.discountCode,
          from,
        });
        if (method) placeUnpaid(opened, method, from);
        return opened;
      }
      const id = await inNextCommit(() =>
        onceForRequest({ userId: user.id, body, idempotencyKey }, open),
      );

      const order = ownCheckout(user, id);
      const payment =
        order.status === "checkout"
          ? await beginPayment(id, originOf(request), paymentEmail)
          : null;
      const orderLink = method && originOf(request) + orderLinkPath(order);
      return { ...toCheckout(request, order), payment, orderLink };
    },
  }),
  call({
    method: "PUT",
    path: "/checkout/{id}/pay",
    summary: "Have the shop verify a payment with Paystack",
    access: "user",
    input: z.object({
      paymentDetails: z.object({ reference: z.string().regex(REFERENCE_PATTERN) }),
    }),
    output: checkoutShape,
    async run({ request, id, input, user }) {
      const outcome = await payWithReference(
        ownCheckout(user, id).id,
        input.paymentDetails.reference,
      );
      if (outcome === "paid") return toCheckout(request, ownCheckout(user, replacementOrSelf(id)));

      const [status, message] = NOT_PAID[outcome];
      throw new ApiError(status, message);
    },
  }),
  call({
    method: "POST",
    path: "/checkout/{id}/finalize",
    summary: "Get the order that a paid checkout became",
    access: "user",
    output: orderShape,
    run({ request, id, user }) {
      const order = ownCheckout(user, replacementOrSelf(id));
      if (order.status === "checkout" || (order.status === "cancelled" && !order.balance.isPaid)) {
        throw new Refusal("This checkout has not been paid", { kind: "conflict" });
      }
      return toOrder(request, order);
    },
  }),
];
