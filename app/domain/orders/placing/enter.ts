import { and, eq, gt } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orders } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { fullName, type Address } from "~/lib/buying/address";
import type { AgreedDiscount } from "~/lib/buying/pricing";
import { DAY, now } from "~/lib/clock";
import { labelOf, type Person } from "~/lib/customers/contacts";
import { formatNaira, type Kobo } from "~/lib/money";
import { CHANNELS, type Channel, type PaymentMethod } from "~/lib/orders/order";
import { Refusal } from "~/lib/refusal";
import type { LineInput } from "../../cart/carts";
import { recogniseCustomer } from "../../customers/matching";
import { customerRow, type CustomerRow } from "../../customers/records";
import { recordCash } from "../../payments/by-hand";
import { whyNoPayOnDelivery } from "../../payments/methods";
import { requireDeliverable } from "../../pricing/delivery";
import { quote, type Agreed } from "../../pricing/quote";
import { sha256 } from "../../random";
import { getSettings } from "../../settings";
import { requireMayDiscount } from "../../users/grants";
import { setOrderStatus } from "../fulfilling/status";
import { supplyLines } from "../lines";
import { auditOrder, orderRow, recordEvent, type OrderRow } from "../records";
import { giveTimeToPay } from "./deadline";
import { draftOrder, requireSupply } from "./draft";
import { placeOrder } from "./place";

/** An order that staff take in a chat, on the phone or at the counter. */
export interface OrderEntry {
  /** Made when the form opens, so that sending it twice places one order. */
  formId: string;
  /** Each variant once. */
  items: LineInput[];
  channel: Channel;
  /** "paystack" means that the customer will pay by card on the order's link. Cash is taken now. */
  method: PaymentMethod;
  /** The customer whom staff picked. Without one, a known phone, handle or email finds them. */
  customerId?: number;
  /** In international form. Only a walk-in can do without both this and a handle. */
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
}

const OVER_THE_COUNTER = { name: "The shop", fee: 0, days: 0, pickup: true };

const hasNoDestination = ({ address, pickupId, takenAway }: OrderEntry) =>
  !address && pickupId === undefined && !takenAway;

/** Places an order for a customer with no login, once however often it is sent. Answers with its id. */
export function enterOrder(entry: OrderEntry, actorId: ActorId): string {
  return transaction(() => {
    const fingerprint = sha256(JSON.stringify(entry));
    const isRepeat = and(gt(orders.placedAt, now() - DAY), eq(orders.fingerprint, fingerprint));
    const repeated = db.select({ id: orders.id }).from(orders).where(isRepeat).get();
    if (repeated) return repeated.id;

    const record = customerOf(entry);
    const order = draftEntry(entry, fingerprint, record);
    if (entry.discount) requireMayDiscount(actorId, order);
    const { id, total } = order;
    requireFitMethod(order, entry);
    recordEvent(id, `Entered by hand (${CHANNELS[entry.channel]})`, actorId);
    if (!entry.takenAway || record?.daysToPay) giveTimeToPay(id, record);
    placeOrder(order, record);
    if (entry.takenAway) setOrderStatus(id, "delivered", actorId);
    auditTerms(order, entry, actorId);
    if (entry.method === "cash" && total > 0) recordCash({ orderId: id, amount: total, actorId });
    return id;
  });
}

function personIn({ name, address, phone = address?.phone, handle, email }: OrderEntry): Person {
  return { name: name ?? (address ? fullName(address) : ""), phone, handle, email };
}

function customerOf(entry: OrderEntry): CustomerRow | undefined {
  const { customerId } = entry;
  return customerId === undefined ? recogniseCustomer(personIn(entry)) : customerRow(customerId);
}

function agreedDelivery(entry: OrderEntry): Agreed["delivery"] {
  if (entry.takenAway) return OVER_THE_COUNTER;
  if (hasNoDestination(entry)) return { name: "Delivery", fee: entry.deliveryFee ?? 0 };
  return entry.deliveryFee === undefined ? undefined : { fee: entry.deliveryFee };
}

function draftEntry(entry: OrderEntry, fingerprint: string, record?: CustomerRow): OrderRow {
  const { channel, method, address, email, handle } = entry;
  const lines = supplyLines(entry.items);
  requireSupply(lines);

  const destination = { ...address, pickupId: entry.pickupId };
  if (address && !entry.takenAway) requireDeliverable(destination);
  const totals = quote(lines, {
    customer: { userId: null, email: email ?? null },
    destination,
    agreed: { discount: entry.discount, delivery: agreedDelivery(entry) },
    record,
  });
  const person = personIn(entry);
  const details = {
    channel,
    paymentMethod: method,
    customerName: labelOf({ ...person, name: person.name || (record?.name ?? "") }),
    email,
    phone: person.phone,
    handle,
    address,
    fingerprint,
    feePending: hasNoDestination(entry) && entry.deliveryFee === undefined,
    holdExpiresAt: now(),
  };
  return orderRow(draftOrder(details, lines, totals));
}

function requireFitMethod(order: OrderRow, { takenAway }: OrderEntry): void {
  const { paymentMethod, feePending, total } = order;
  if (paymentMethod === "cash" && feePending) {
    const message = "To take cash now, the total must be known. Give an address or a delivery fee.";
    throw new Refusal(message, { field: "deliveryFee" });
  }
  if (paymentMethod !== "on-delivery") return;

  // Until there is an address, only the cap can be checked.
  const [anyZone = null] = getSettings("payments").onDeliveryZones;
  const zoneId = order.address || order.pickup ? order.zoneId : anyZone;
  const objection = takenAway
    ? "An order that is taken away now has no delivery to pay on"
    : whyNoPayOnDelivery({ zoneId, total });
  if (objection) throw new Refusal(objection, { field: "method" });
}

function auditTerms(order: OrderRow, entry: OrderEntry, actorId: ActorId): void {
  if (entry.discount && order.discount > 0) {
    const discount = `${formatNaira(order.discount)} off ${formatNaira(order.subtotal)}`;
    auditOrder(order, `discount agreed, ${discount}`, actorId);
  }
  if (entry.deliveryFee !== undefined) {
    auditOrder(order, `delivery fee agreed at ${formatNaira(order.deliveryFee)}`, actorId);
  }
}
