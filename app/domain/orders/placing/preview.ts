import { and, desc, eq, isNotNull } from "drizzle-orm";
import { db } from "~/db/connection";
import { discounts, orders } from "~/db/schema";
import type { Address } from "~/lib/buying/address";
import type { DeliveryChoices, Preview, Terms } from "~/lib/buying/checkout";
import { cartOwnerOf, keysOf, type Customer } from "~/lib/buying/customer";
import { Refusal } from "~/lib/refusal";
import { findCartId } from "../../cart/carts";
import { viewCart } from "../../cart/view";
import { listZones } from "../../pricing/delivery";
import { quote } from "../../pricing/quote";
import { belongsTo } from "../view";

/** Always answers: a code or a pickup point that cannot be used is left out. */
export function previewCheckout(customer: Customer, terms: Terms): Preview {
  const { lines } = viewCart(cartOwnerOf(customer));
  const keys = { ...keysOf(customer), cartId: findCartId(cartOwnerOf(customer)) };
  try {
    const { discountId, zoneId, ...totals } = quote(lines, {
      customer: keys,
      destination: terms,
      code: terms.code,
    });
    return { terms, totals };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.field === "pickupId")
      return previewCheckout(customer, { ...terms, pickupId: undefined });
    if (error.field !== "code") throw error;
    return {
      ...previewCheckout(customer, { ...terms, code: undefined }),
      codeProblem: error.message,
    };
  }
}

export function deliveryChoices(): DeliveryChoices {
  const zones = listZones();
  const deliveries = zones.filter((zone) => !zone.pickup);
  return {
    pickupPoints: zones
      .filter((zone) => zone.pickup)
      .map(({ id, name, fee, days }) => ({ id, name, fee, days })),
    areas: deliveries.flatMap(({ areas, states }) => areas.map((name) => ({ name, states }))),
    variesByState: deliveries.some((zone) => zone.states.length > 0),
  };
}

/** What the buyer last gave. An unpaid checkout keeps its code and pickup point for their return. */
export function lastCheckout(customer: Customer): {
  address?: Address;
  email?: string | null;
  terms: Terms;
} {
  const last = db
    .select({ order: orders, code: discounts.code })
    .from(orders)
    .leftJoin(discounts, eq(discounts.id, orders.discountId))
    .where(and(belongsTo(customer), isNotNull(orders.address)))
    .orderBy(desc(orders.createdAt))
    .limit(1)
    .get();
  if (!last?.order.address) return { terms: {} };

  const { address, email, status, pickup, shippingMethod } = last.order;
  const place = { state: address.state, city: address.city };
  if (status !== "checkout") return { address, email, terms: place };

  const point = listZones().find((zone) => pickup && zone.pickup && zone.name === shippingMethod);
  return { address, email, terms: { ...place, pickupId: point?.id, code: last.code ?? undefined } };
}
