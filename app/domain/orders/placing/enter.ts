import { and, eq, gt } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orders } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { DAY, now } from "~/lib/clock";
import type { Tenders } from "~/lib/counter/tenders";
import { labelOf } from "~/lib/customers/contacts";
import { formatNaira, type Kobo } from "~/lib/money";
import { isPaidNow } from "~/lib/orders/entry";
import { CHANNELS, type Channel, type PaymentMethod } from "~/lib/orders/order";
import { Refusal } from "~/lib/refusal";
import type { LineInput } from "../../cart/carts";
import { oneOffVariant } from "../../catalogue/one-offs";
import type { CustomerRow } from "../../customers/records";
import { whyNoPayOnDelivery } from "../../payments/methods";
import { takeTenders } from "../../payments/on-the-spot";
import { sha256 } from "../../random";
import { getSettings } from "../../settings";
import { unitsIn } from "../../stock/ledger";
import { setOrderStatus } from "../fulfilling/status";
import { supplyLines } from "../lines";
import { auditOrder, orderRow, recordEvent, type OrderRow } from "../records";
import { giveTimeToPay } from "./deadline";
import { draftOrder, requireWithinOrderLimit } from "./draft";
import { customerOf, personIn, quoteEntry, type EntryTerms } from "./entry-terms";
import { placeOrder } from "./place";

/** An order that staff take in a chat, on the phone or at the counter. */
export interface OrderEntry extends EntryTerms {
  /** Made when the form opens, so that sending it twice places one order. */
  formId: string;
  channel: Channel;
  /** "paystack" means by card on the order's link. Cash and POS are taken now. */
  method: PaymentMethod;
  /** The most that may be drawn from the customer's store credit. `method` pays the rest. */
  credit?: Kobo;
}

/** The order that this form has already placed, if it has. */
export function enteredWith(fingerprint: string): OrderRow | undefined {
  const isRepeat = and(gt(orders.placedAt, now() - DAY), eq(orders.fingerprint, fingerprint));
  return db.select().from(orders).where(isRepeat).get();
}

/** Places an order for a customer with no login, once however often it is sent. Answers with its id. */
export function enterOrder(entry: OrderEntry, actorId: ActorId): string {
  return transaction(() => {
    // The total and the credit on show change once the order is placed, so they are left out.
    const { shownTotal, credit = 0, ...asked } = entry;
    const fingerprint = sha256(JSON.stringify(asked));
    const repeated = enteredWith(fingerprint);
    if (repeated) return repeated.id;

    const { total } = quoteEntry(entry, actorId);
    const fromCredit = Math.min(credit, total);
    const rest = isPaidNow(entry.method) && { [entry.method]: total - fromCredit };
    const paid = { "store-credit": fromCredit, ...rest };
    return placeEntry(entry, { fingerprint, paid }, actorId);
  });
}

interface Placing {
  fingerprint: string;
  /** What is paid there and then, and the change that the cash got. */
  paid: Tenders;
  change?: Kobo;
}

/** The caller holds a transaction, and has asked `enteredWith`. */
export function placeEntry(entry: OrderEntry, placing: Placing, actorId: ActorId): string {
  const record = customerOf(entry);
  if (placing.paid["store-credit"] && !record) {
    throw new Refusal("Choose the customer whose store credit this is");
  }
  const order = draftEntry(entry, placing.fingerprint, record, actorId);
  const { id } = order;
  requireFitMethod(order, entry);
  recordEvent(id, `Entered by hand (${CHANNELS[entry.channel]})`, actorId);
  if (!entry.takenAway || record?.daysToPay) giveTimeToPay(id, record);
  placeOrder(order, record);
  auditTerms(order, entry, actorId);
  takeTenders(id, placing, actorId);
  if (entry.takenAway) setOrderStatus(id, "delivered", actorId);
  return id;
}

/** Two of one name and price make one line. */
function oneOffLines({ oneOffs = [] }: OrderEntry): LineInput[] {
  const ids = oneOffs.map(oneOffVariant);
  return [...new Set(ids)].map((variantId) => ({
    variantId,
    quantity: ids.filter((id) => id === variantId).length,
  }));
}

function draftEntry(
  entry: OrderEntry,
  fingerprint: string,
  record: CustomerRow | undefined,
  actorId: ActorId,
): OrderRow {
  const { channel, method, address, email, handle } = entry;
  const lines = supplyLines([...entry.items, ...oneOffLines(entry)]);
  requireWithinOrderLimit(unitsIn(lines));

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
    holdExpiresAt: now(),
  };
  return orderRow(draftOrder(details, lines, quoteEntry(entry, actorId)));
}

function requireFitMethod(order: OrderRow, { takenAway }: OrderEntry): void {
  const { paymentMethod, feePending, total } = order;
  if (isPaidNow(paymentMethod) && feePending) {
    const payment = paymentMethod === "cash" ? "cash" : "a card";
    throw new Refusal(
      `To take ${payment} now, the total must be known. Give an address or a delivery fee.`,
      { field: "deliveryFee" },
    );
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
