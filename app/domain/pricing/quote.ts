import type { AgreedDiscount } from "~/lib/buying/pricing";
import { formatNaira, percentOf, sum, type Kobo } from "~/lib/money";
import type { Totals } from "~/lib/orders/order";
import { Refusal } from "~/lib/refusal";
import { deliveryFee, nameAtFee, zoneFor, type Destination, type Zone } from "./delivery";
import { bestDiscount, type CustomerKeys } from "./discounts";

export interface Quote extends Totals {
  discountId: number | null;
  zoneId: number;
  deliveryDays: number;
}

/** What staff have settled with a buyer, in place of the shop's own rules. */
export interface Agreed {
  discount?: AgreedDiscount;
  delivery?: Partial<Pick<Zone, "name" | "fee" | "days" | "pickup">>;
}

export const AGREED = "Agreed";

export const percentAgreed = (agreed?: AgreedDiscount) =>
  agreed && "percent" in agreed ? agreed.percent : null;

export function agreedDiscount(agreed: AgreedDiscount, subtotal: Kobo): Kobo {
  const amount = "amount" in agreed ? agreed.amount : percentOf(subtotal, agreed.percent);
  if (amount <= subtotal) return amount;
  throw new Refusal(`The discount cannot be more than the items' ${formatNaira(subtotal)}`, {
    field: "discount",
  });
}

/** What these lines cost this customer, delivered. Every total in the shop comes from here. */
export function quote(
  lines: { price: Kobo; quantity: number }[],
  terms: { customer: CustomerKeys; destination: Destination; code?: string; agreed?: Agreed },
): Quote {
  const { agreed = {} } = terms;
  const subtotal = sum(lines.map((line) => line.price * line.quantity));
  const applied = agreed.discount
    ? { id: null, label: AGREED, amount: agreedDiscount(agreed.discount, subtotal) }
    : bestDiscount(subtotal, terms.customer, terms.code);
  const discount = applied?.amount ?? 0;
  const zone = { ...zoneFor(terms.destination), ...agreed.delivery };
  const fee = agreed.delivery?.fee ?? deliveryFee(zone, subtotal - discount);

  return {
    subtotal,
    discount,
    discountId: applied?.id ?? null,
    discountLabel: applied?.label ?? null,
    deliveryFee: fee,
    zoneId: zone.id,
    shippingMethod: nameAtFee(zone.name, fee),
    pickup: zone.pickup,
    deliveryDays: zone.days,
    total: subtotal - discount + fee,
  };
}
