import type { ActorId } from "~/lib/audit";
import { fullName, type Address } from "~/lib/buying/address";
import type { AgreedDiscount } from "~/lib/buying/promotions";
import { contactsIn, type Person } from "~/lib/customers/contacts";
import { formatNaira, type Kobo } from "~/lib/money";
import type { OneOff } from "~/lib/orders/entry";
import { Refusal } from "~/lib/refusal";
import { priceLines, type LineInput } from "../../cart/carts";
import { recogniseCustomer } from "../../customers/matching";
import { customerRow, type CustomerRow } from "../../customers/records";
import { requireDeliverable } from "../../pricing/delivery";
import { quote, type Agreed, type Quote } from "../../pricing/quote";
import type { CustomerKeys } from "../../pricing/uses";
import { NO_CART } from "../../stock/availability";
import { requireMayDiscount } from "../../users/grants";

/** All that decides what an order that staff enter costs. */
export interface EntryTerms {
  /** Each variant once. */
  items: LineInput[];
  oneOffs?: OneOff[];
  /** The customer whom staff picked. Without one, a known phone, handle or email finds them. */
  customerId?: number;
  /** In international form. */
  phone?: string;
  handle?: string;
  name?: string;
  email?: string;
  /** Without one, or a pickup point, the customer adds it on the order's link. */
  address?: Address;
  pickupId?: number;
  /** The customer leaves with the goods, so the order is delivered at once and at no fee. */
  takenAway?: boolean;
  /** In place of the automatic discount, even when it is nothing. */
  discount?: AgreedDiscount;
  /** An agreed fee. Without one the address decides, as soon as there is an address. */
  deliveryFee?: Kobo;
  /** Never charged: any other total is refused. */
  shownTotal?: Kobo;
}

const OVER_THE_COUNTER = { name: "The shop", fee: 0, days: 0, pickup: true };

const hasNoDestination = ({ address, pickupId, takenAway }: EntryTerms) =>
  !address && pickupId === undefined && !takenAway;

export function personIn({ name, address, phone, handle, email }: EntryTerms): Person {
  return {
    name: name ?? (address ? fullName(address) : ""),
    phone: phone ?? (address?.phone || undefined),
    handle,
    email,
  };
}

export function customerOf(terms: EntryTerms): CustomerRow | undefined {
  const { customerId } = terms;
  return customerId === undefined ? recogniseCustomer(personIn(terms)) : customerRow(customerId);
}

function keysIn(terms: EntryTerms, record: CustomerRow | undefined): CustomerKeys {
  const person = personIn(terms);
  const isAnonymous = !record && contactsIn(person).length === 0;
  const { email = null, phone, handle } = person;
  return { userId: null, email, phone, handle, customerId: record?.id, isAnonymous };
}

function agreedDelivery(terms: EntryTerms): Agreed["delivery"] {
  if (terms.takenAway) return OVER_THE_COUNTER;
  if (hasNoDestination(terms)) return { name: "Delivery", fee: terms.deliveryFee };
  return terms.deliveryFee === undefined ? undefined : { fee: terms.deliveryFee };
}

/** The total that the screen shows and the one that the order gets. It stores nothing. */
export function quoteEntry(terms: EntryTerms, actorId: ActorId): Quote {
  const { address, oneOffs = [], shownTotal } = terms;
  const destination = { ...address, pickupId: terms.pickupId };
  if (address && !terms.takenAway) requireDeliverable(destination);

  const lines = [
    ...priceLines(terms.items, NO_CART),
    ...oneOffs.map(({ price }) => ({ price, quantity: 1, isOneOff: true })),
  ];
  if (lines.length === 0) throw new Refusal("Add at least one item", { field: "search" });

  const record = customerOf(terms);
  const feePending = hasNoDestination(terms) && terms.deliveryFee === undefined;
  const totals = quote(lines, {
    customer: keysIn(terms, record),
    destination,
    agreed: { discount: terms.discount, delivery: agreedDelivery(terms) },
    record,
    feePending,
  });
  if (terms.discount) requireMayDiscount(actorId, totals);
  if (shownTotal !== undefined && shownTotal !== totals.total) {
    const sums = `${formatNaira(totals.total)}, not the ${formatNaira(shownTotal)} that was shown`;
    throw new Refusal(`The total is now ${sums}. Nothing was recorded: check it and press again.`, {
      kind: "conflict",
    });
  }
  return { ...totals, feePending };
}
