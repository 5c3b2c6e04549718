import { transaction } from "~/db/connection";
import { fullName, type Address } from "~/lib/buying/address";
import { now } from "~/lib/clock";
import type { Kobo } from "~/lib/money";
import { CHANNELS, type Channel, type PaymentMethod } from "~/lib/orders/order";
import { priceLines, type LineInput, type PricedLine } from "../../cart/carts";
import { quote, type Agreed, type Quote } from "../../pricing/quote";
import { NO_CART } from "../../stock/availability";
import { setOrderStatus } from "../fulfilling/status";
import { recordEvent } from "../records";
import { startDeadline } from "./deadline";
import { draftOrder, requireSupply } from "./draft";
import { placeOrder } from "./place";

export interface OrderEntry {
  /** Each variant once. */
  items: LineInput[];
  channel: Channel;
  /** "paystack" means that the buyer will pay by card on the order's link. */
  method: PaymentMethod;
  /** In international form. Only a walk-in can do without. */
  phone?: string;
  name?: string;
  email?: string;
  /** Without one, or a pickup point, the buyer adds it on the order's link. */
  address?: Address;
  pickupId?: number;
  /** The buyer leaves with the goods, so the order is delivered at once and at no fee. */
  takenAway?: boolean;
  /** An agreed amount off the goods, in place of the automatic discount. */
  discount?: Kobo;
  /** An agreed fee. Without one the address decides, as soon as there is an address. */
  deliveryFee?: Kobo;
  actorId?: number;
}

const OVER_THE_COUNTER = { name: "The shop", fee: 0, days: 0, pickup: true };

const hasNoDestination = ({ address, pickupId, takenAway }: OrderEntry) =>
  !address && pickupId === undefined && !takenAway;

function agreedDelivery(entry: OrderEntry): Agreed["delivery"] {
  if (entry.takenAway) return OVER_THE_COUNTER;
  if (hasNoDestination(entry)) return { name: "Delivery", fee: entry.deliveryFee ?? 0 };
  return entry.deliveryFee === undefined ? undefined : { fee: entry.deliveryFee };
}

function quoteEntry(entry: OrderEntry, lines: PricedLine[]): Quote {
  return quote(lines, {
    customer: { userId: null, email: entry.email ?? null },
    destination: { ...entry.address, pickupId: entry.pickupId },
    agreed: { discount: entry.discount, delivery: agreedDelivery(entry) },
  });
}

/** Places an order for a buyer with no account, unpaid, and answers with its id. */
export function enterOrder(entry: OrderEntry): string {
  return transaction(() => {
    const { channel, method, address, email, actorId } = entry;
    const lines = priceLines(entry.items, NO_CART);
    requireSupply(lines);

    const phone = entry.phone ?? address?.phone;
    const details = {
      channel,
      paymentMethod: method,
      customerName: entry.name ?? (address ? fullName(address) : (phone ?? "Walk-in customer")),
      email,
      phone,
      address,
      feePending: hasNoDestination(entry) && entry.deliveryFee === undefined,
      holdExpiresAt: now(),
    };
    const { id } = draftOrder(details, lines, quoteEntry(entry, lines));
    recordEvent(id, `Entered by hand (${CHANNELS[channel]})`, actorId);

    if (!entry.takenAway) startDeadline(id);
    placeOrder(id);
    if (entry.takenAway) setOrderStatus(id, "delivered", actorId);
    return id;
  });
}
