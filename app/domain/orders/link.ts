import { and, eq, sql } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { orders } from "~/db/schema";
import { fullName, type Address } from "~/lib/address";
import { formatNaira } from "~/lib/money";
import { needsAddress, type LinkedOrder } from "~/lib/order-link";
import { Refusal } from "~/lib/refusal";
import { paymentRecordsOf } from "../payments/view";
import { deliveryFee, zoneFor } from "../pricing/delivery";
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

/** Once only: a link gets forwarded, and its next reader must not be able to divert the parcel. */
export function addAddress(orderId: string, address: Address): void {
  transaction(() => {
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
  });
}

/** Paystack needs one. An email that the order already has is kept. */
export function addEmail(orderId: string, email: string): void {
  transaction(() => {
    if (placedOrderRow(orderId).email === null) changeOrder(orderId, { email }, "Email added");
  });
}
