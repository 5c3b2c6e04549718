import { and, eq, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orders } from "~/db/schema";
import { fullName, type Address } from "~/lib/address";
import { formatNaira } from "~/lib/money";
import { needsAddress, type LinkedOrder } from "~/lib/order-link";
import { Refusal } from "~/lib/refusal";
import { objectionToPayOnDelivery, takesTransfers } from "../payments/methods";
import { paymentRecordsOf } from "../payments/view";
import { deliveryFee, zoneFor } from "../pricing/delivery";
import { startDeadline } from "./deadline";
import { changeOrder, placedOrderRow } from "./records";
import { toOrder } from "./view";

/** The placed order that a private link names, with the money that has come for it. */
export function findLinkedOrder(token: string): LinkedOrder | undefined {
  const where = and(
    eq(orders.linkToken, token),
    // Said as the index says it, so that SQLite uses the index.
    sql`link_token <> '' AND +status <> 'checkout'`,
  );
  const row = db.select().from(orders).where(where).get();
  if (!row) return undefined;

  const receipts = paymentRecordsOf(row.id)
    .filter((payment) => payment.received > 0)
    .map(({ id, method, received, date }) => ({ id, method, received, date }));
  return { ...toOrder(row), phone: row.phone, receipts };
}

/** Pay on delivery was agreed before the zone and the fee were known, and may not survive them. */
function reviewPayOnDelivery(orderId: string): string | undefined {
  const order = placedOrderRow(orderId);
  if (order.paymentMethod !== "on-delivery" || order.paid >= order.total) return undefined;
  const objection = objectionToPayOnDelivery(order);
  if (!objection) return undefined;

  const paymentMethod = takesTransfers() ? "transfer" : "paystack";
  changeOrder(orderId, { paymentMethod }, `To be paid before it ships. ${objection}.`);
  startDeadline(orderId);
  return objection;
}

/**
 * Once only: a link gets forwarded, and its next reader must not be able to divert the parcel.
 * Answers with why the order can no longer be paid for on delivery, if that is so.
 */
export function addAddress(orderId: string, address: Address): string | undefined {
  return transaction(() => {
    const order = placedOrderRow(orderId);
    if (!needsAddress(order)) {
      throw new Refusal("To change where this order goes, please contact us", { kind: "conflict" });
    }

    const zone = zoneFor({ state: address.state, city: address.city });
    const goods = order.subtotal - order.discount;
    const fee = order.feePending ? deliveryFee(zone, goods) : order.deliveryFee;
    const isNameless = order.customerName === order.phone;
    const changes = {
      address,
      customerName: isNameless ? fullName(address) : order.customerName,
      phone: order.phone ?? address.phone,
      zoneId: zone.id,
      shippingMethod: zone.name,
      deliveryDays: zone.days,
      deliveryFee: fee,
      total: goods + fee,
      feePending: false,
    };
    changeOrder(orderId, changes, `Address added, with delivery at ${formatNaira(fee)}`);
    return reviewPayOnDelivery(orderId);
  });
}

/** Paystack needs one. An email that the order already has is kept. */
export function addEmail(orderId: string, email: string): void {
  transaction(() => {
    if (placedOrderRow(orderId).email === null) changeOrder(orderId, { email }, "Email added");
  });
}
