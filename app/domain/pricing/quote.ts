import { isAbroad } from "~/lib/buying/nigeria";
import {
  priceOf,
  type AgreedDiscount,
  type Promotion,
  type ScopedLine,
} from "~/lib/buying/promotions";
import { formatNaira, percentOf, type Kobo } from "~/lib/money";
import type { Totals } from "~/lib/orders/order";
import { Refusal } from "~/lib/refusal";
import type { CustomerRow } from "../customers/records";
import { deliveryFee, nameAtFee, zoneFor, type Destination, type Zone } from "./delivery";
import { offersOn, resellerOffer, type Offer } from "./offers";
import type { CustomerKeys } from "./uses";

export interface Quote extends Totals {
  discountId: number | null;
  promotion: Promotion | null;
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
  /** Where it goes is not yet known, so the total leaves out delivery. */
  feePending?: boolean;
  /** The customer whom staff have picked. On the website only a joined login has one. */
  record?: CustomerRow;
}

/** One parcel abroad can cost more than its goods, so free delivery ends at the border. */
export function deliversFree(promotion: Promotion | null | undefined, to: Destination): boolean {
  return Boolean(promotion?.freeDelivery) && (to.pickupId !== undefined || !isAbroad(to));
}

function agreedOffer(agreed: AgreedDiscount, subtotal: Kobo): Offer {
  const amount = agreedDiscount(agreed, subtotal);
  return { id: null, label: AGREED, amount, promotion: null, percent: percentAgreed(agreed) };
}

/** The one that leaves the least to pay, delivery included. One that saves nothing is not used up. */
function bestOffer(lines: ScopedLine[], terms: Terms, feeWith: (offer?: Offer) => Kobo) {
  const { customer, code, record, feePending } = terms;
  const savesDelivery = (offer: Offer) =>
    feePending ? offer.promotion?.freeDelivery : feeWith(offer) < feeWith();
  const toPay = (offer: Offer) => feeWith(offer) - offer.amount;
  return [...offersOn(lines, customer, code), resellerOffer(lines, customer.userId, record)]
    .filter((offer) => offer.amount > 0 || savesDelivery(offer))
    .sort((a, b) => toPay(a) - toPay(b))[0];
}

/** What these lines cost this customer, delivered. Every total in the shop comes from here. */
export function quote(lines: ScopedLine[], terms: Terms): Quote {
  const { agreed = {}, destination, feePending } = terms;
  const subtotal = priceOf(lines);
  const zone = { ...zoneFor(destination), ...agreed.delivery };

  function feeWith(offer?: Offer): Kobo {
    if (agreed.delivery?.fee !== undefined) return agreed.delivery.fee;
    if (feePending || deliversFree(offer?.promotion, destination)) return 0;
    return deliveryFee(zone, subtotal - (offer?.amount ?? 0));
  }

  const applied = agreed.discount
    ? agreedOffer(agreed.discount, subtotal)
    : bestOffer(lines, terms, feeWith);
  const discount = applied?.amount ?? 0;
  const fee = feeWith(applied);
  return {
    subtotal,
    discount,
    discountId: applied?.id ?? null,
    discountLabel: applied?.label ?? null,
    promotion: applied?.promotion ?? null,
    agreedPercent: applied?.percent ?? null,
    deliveryFee: fee,
    zoneId: zone.id,
    shippingMethod: nameAtFee(zone.name, fee),
    pickup: zone.pickup,
    deliveryDays: zone.days,
    total: subtotal - discount + fee,
  };
}
