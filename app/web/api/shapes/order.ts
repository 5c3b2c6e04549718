import { z } from "zod";
import { findUser } from "~/domain/users/directory";
import { describePayment, PLACED_STATUSES, type Order } from "~/lib/orders/order";
import { MONEY_STATES } from "~/lib/orders/standing";
import { capitalise } from "~/lib/text";
import { lineShape, nairaShape, timeShape, toLine, toNaira, toTime } from "./common";

const addressShape = z
  .object({
    firstName: z.string(),
    lastName: z.string(),
    address: z.string(),
    landmark: z.string().optional(),
    city: z.string(),
    state: z.string().optional(),
    postalCode: z.string().optional(),
    country: z.string(),
    phone: z.string(),
  })
  .meta({ id: "Address" });

const purchaseShape = z.object({
  _id: z.string(),
  createdAt: timeShape,
  shippingAddress: addressShape.nullable(),
  shippingMethod: z.string(),
  paymentMethod: z.string(),
  subtotal: nairaShape,
  discount: nairaShape,
  deliveryFee: nairaShape,
  totalPrice: nairaShape,
  isPaid: z.boolean(),
});

function toPurchase(order: Order): z.infer<typeof purchaseShape> {
  return {
    _id: order.id,
    createdAt: toTime(order.date),
    shippingAddress: order.address,
    shippingMethod: order.shippingMethod,
    paymentMethod: describePayment(order),
    subtotal: toNaira(order.subtotal),
    discount: toNaira(order.discount),
    deliveryFee: toNaira(order.deliveryFee),
    totalPrice: toNaira(order.total),
    isPaid: order.balance.isPaid,
  };
}

export const checkoutShape = purchaseShape
  .extend({
    checkoutItems: z.array(lineShape),
    paymentStatus: z.enum(["paid", "pending"]),
    holdExpiresAt: timeShape,
  })
  .meta({ id: "Checkout" });

export function toCheckout(request: Request, order: Order): z.infer<typeof checkoutShape> {
  return {
    ...toPurchase(order),
    checkoutItems: order.lines.map((line) => toLine(request, line)),
    paymentStatus: order.balance.isPaid ? "paid" : "pending",
    holdExpiresAt: toTime(order.holdExpiresAt),
  };
}

export const orderShape = purchaseShape
  .extend({
    orderItems: z.array(
      lineShape.extend({ cancelled: z.number(), returned: z.number(), parcel: z.number() }),
    ),
    status: z.enum(PLACED_STATUSES.map(capitalise)),
    isDelivered: z.boolean(),
    estimatedDelivery: timeShape,
    courier: z.string(),
    trackingNumber: z.string(),
    paymentState: z.enum(MONEY_STATES),
    credited: nairaShape,
    owing: nairaShape,
    refunded: nairaShape,
    refundDue: nairaShape,
    user: z.object({ _id: z.string().nullable(), name: z.string(), email: z.string().nullable() }),
  })
  .meta({ id: "Order" });

export function toOrder(request: Request, order: Order): z.infer<typeof orderShape> {
  const account = order.userId === null ? undefined : findUser(order.userId);
  return {
    ...toPurchase(order),
    orderItems: order.lines.map((line) => ({
      ...toLine(request, line),
      cancelled: line.cancelled,
      returned: line.returned,
      parcel: line.parcel,
    })),
    status: capitalise(order.status),
    isDelivered: order.status === "delivered",
    estimatedDelivery: toTime(order.estimatedDelivery),
    courier: order.courier,
    trackingNumber: order.trackingNumber,
    paymentState: order.moneyState,
    credited: toNaira(order.credited),
    owing: toNaira(order.balance.owing),
    refunded: toNaira(order.balance.refunded),
    refundDue: toNaira(order.balance.refundDue),
    user: {
      _id: account ? String(account.id) : null,
      name: account?.name ?? order.customerName,
      email: order.email,
    },
  };
}
