import { transaction } from "~/db/connection";
import { fullName, type Address } from "~/lib/buying/address";
import { formatNaira } from "~/lib/money";
import { needsAddress, takesAnAddress } from "~/lib/orders/link";
import { Refusal } from "~/lib/refusal";
import { whyNoPayOnDelivery, takesTransfers } from "../../payments/methods";
import { deliveryFee, zoneFor } from "../../pricing/delivery";
import { startDeadline } from "../placing/deadline";
import { changeOrder, placedOrderRow } from "../records";

/** Pay on delivery was agreed before the zone and the fee were known, and may not survive them. */
function reviewPayOnDelivery(orderId: string): string | undefined {
  const order = placedOrderRow(orderId);
  if (order.paymentMethod !== "on-delivery" || order.paid >= order.total) return undefined;
  const objection = whyNoPayOnDelivery(order);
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
export function addAddress(
  orderId: string,
  address: Address,
  actorId?: number,
): string | undefined {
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
    changeOrder(orderId, changes, `Address added, with delivery at ${formatNaira(fee)}`, actorId);
    return reviewPayOnDelivery(orderId);
  });
}

/** For the back office, which may also correct one. The buyer has agreed a total, so that stays. */
export function setAddress(orderId: string, address: Address, actorId: number): string | undefined {
  return transaction(() => {
    const order = placedOrderRow(orderId);
    if (!takesAnAddress(order)) {
      throw new Refusal("Only a parcel that has yet to ship can be readdressed", {
        kind: "conflict",
      });
    }
    if (!order.address) return addAddress(orderId, address, actorId);

    const zone = zoneFor({ state: address.state, city: address.city });
    const changes = {
      address,
      phone: order.phone === order.address.phone ? address.phone : order.phone,
      zoneId: zone.id,
      shippingMethod: zone.name,
      deliveryDays: zone.days,
    };
    changeOrder(orderId, changes, "Address corrected", actorId);
    return zone.id === order.zoneId ? undefined : reviewPayOnDelivery(orderId);
  });
}
