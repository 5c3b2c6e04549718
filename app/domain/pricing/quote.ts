import type { AgreedDiscount } from "~/lib/buying/pricing";
import { formatNaira, percentOf, sum, type Kobo } from "~/lib/money";
import type { Totals } from "~/lib/orders/order";
import { Refusal } from "~/lib/refusal";
import { joinedCustomer, type CustomerRow } from "../customers/records";
import { deliveryFee, nameAtFee, zoneFor, type Destination, type Zone } from "./delivery";
import { bestDiscount, type CustomerKeys } from "./discounts";

export interface Quote extends Totals {
  discountId: number | null;
  agreedPercent: number | null;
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

interface Terms {
  customer: CustomerKeys;
  destination: Destination;
  code?: string;
  agreed?: Agreed;
  /** The customer whom staff have picked. On the website only a joined login has one. */
  record?: CustomerRow;
}

function discountFor(subtotal: Kobo, { customer, code, agreed = {}, record }: Terms) {
  if (agreed.discount) {
    const amount = agreedDiscount(agreed.discount, subtotal);
    return { id: null, label: AGREED, amount, percent: percentAgreed(agreed.discount) };
  }
  const offered = bestDiscount(subtotal, customer, code);
  const percent = (record ?? joinedCustomer(customer.userId))?.discountPercent ?? 0;
  const amount = percentOf(subtotal, percent);
  if (amount <= (offered?.amount ?? 0)) return offered && { ...offered, percent: null };
  return { id: null, label: `Standing ${percent}%`, amount, percent };
}

/** What these lines cost this customer, delivered. Every total in the shop comes from here. */
export function quote(lines: { price: Kobo; quantity: number }[], terms: Terms): Quote {
  const { agreed = {} } = terms;
  const subtotal = sum(lines.map((line) => line.price * line.quantity));
  const applied = discountFor(subtotal, terms);
  const discount = applied?.amount ?? 0;
  const zone = { ...zoneFor(terms.destination), ...agreed.delivery };
  const fee = agreed.delivery?.fee ?? deliveryFee(zone, subtotal - discount);

  return {
    subtotal,
    discount,
    discountId: applied?.id ?? null,
    discountLabel: applied?.label ?? null,
    agreedPercent: applied?.percent ?? null,
    deliveryFee: fee,
    zoneId: zone.id,
    shippingMethod: nameAtFee(zone.name, fee),
    pickup: zone.pickup,
    deliveryDays: zone.days,
    total: subtotal - discount + fee,
  };
}
