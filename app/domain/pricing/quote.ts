import { sum, type Kobo } from "~/lib/money";
import type { Totals } from "~/lib/orders";
import { deliveryFee, zoneFor, type Destination } from "./delivery";
import { bestDiscount, type Customer } from "./discounts";

export interface Quote extends Totals {
  discountId: number | null;
  deliveryDays: number;
}

/** What these lines cost this customer, delivered. Every total in the shop comes from here. */
export function quote(
  lines: { price: Kobo; quantity: number }[],
  terms: { customer: Customer; destination: Destination; code?: string },
): Quote {
  const subtotal = sum(lines.map((line) => line.price * line.quantity));
  const applied = bestDiscount(subtotal, terms.customer, terms.code);
  const discount = applied?.amount ?? 0;
  const zone = zoneFor(terms.destination);
  const fee = deliveryFee(zone, subtotal - discount);

  return {
    subtotal,
    discount,
    discountId: applied?.id ?? null,
    discountLabel: applied?.label ?? null,
    deliveryFee: fee,
    shippingMethod: zone.name,
    pickup: zone.pickup,
    deliveryDays: zone.days,
    total: subtotal - discount + fee,
  };
}
