import type { Order } from "~/lib/orders/order";
import type { User } from "~/lib/users";
import { findCartRow } from "../cart/carts";
import { viewCart } from "../cart/view";
import { listWishlist } from "../cart/wishlist";
import { allOrdersOf } from "../orders/view";
import { reviewsBy } from "../reviews/reading";
import { alertsOf } from "../stock/alerts";
import { findUser } from "./directory";
import { findSubscriber } from "./subscribers";

export const iso = (time: number | null | undefined) =>
  time ? new Date(time).toISOString() : null;

export function orderData(order: Order) {
  return {
    number: order.number,
    date: iso(order.date),
    status: order.status,
    email: order.email,
    address: order.address,
    note: order.customerNote,
    marketingConsentAt: iso(order.marketingConsentAt),
    lines: order.lines.map(({ name, choice, price, quantity }) => ({
      name,
      choice,
      price,
      quantity,
    })),
    discount: order.discount,
    deliveryFee: order.deliveryFee,
    total: order.total,
    paid: order.balance.paid,
    refunded: order.balance.refunded,
  };
}

/** What the shop keeps about a customer, hidden orders and unfinished checkouts too. */
export function personalData({ id, name, email, role }: User) {
  const cartOwner = { userId: id };
  return {
    note: "Amounts are in kobo, 100 to the Naira.",
    account: { name, email, role, createdAt: iso(findUser(id)?.createdAt) },
    newsletter: { subscribedAt: iso(findSubscriber({ email })?.createdAt) },
    cart: viewCart(cartOwner).lines.map(({ name, choice, quantity }) => ({
      name,
      choice,
      quantity,
    })),
    checkoutForm: findCartRow(cartOwner)?.checkoutDraft ?? null,
    wishlist: listWishlist(cartOwner).map((product) => product.name),
    stockAlerts: alertsOf(email).map(({ product, createdAt }) => ({
      product,
      date: iso(createdAt),
    })),
    reviews: reviewsBy(id).map(({ id, product, createdAt, ...review }) => ({
      product: product.name,
      date: iso(createdAt),
      ...review,
    })),
    orders: allOrdersOf(id).map(orderData),
  };
}
