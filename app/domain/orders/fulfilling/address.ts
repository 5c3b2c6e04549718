import { transaction } from "~/db/connection";
import { NO_ACTOR, type ActorId } from "~/lib/audit";
import { fullName, type Address } from "~/lib/buying/address";
import { isAbroad } from "~/lib/buying/nigeria";
import { labelOf, nameOn } from "~/lib/customers/contacts";
import { formatNaira, type Kobo } from "~/lib/money";
import { needsAddress, takesAnAddress } from "~/lib/orders/link";
import { Refusal } from "~/lib/refusal";
import { refileOrder } from "../../customers/filing";
import { fallbackMethod, whyNoPayOnDelivery } from "../../payments/methods";
import { deliveryFee, nameAtFee, requireDeliverable, zoneFor } from "../../pricing/delivery";
import { deliversFree } from "../../pricing/quote";
import { startDeadline } from "../placing/deadline";
import { placedOrderRow, recordNews, updateOrder, type OrderRow } from "../records";
import { recalculate } from "../standing/recalculate";

/** Pay on delivery was agreed before the zone and the fee were known, and may not survive them. */
export function reviewPayOnDelivery(orderId: string): string | undefined {
  const order = placedOrderRow(orderId);
  if (order.paymentMethod !== "on-delivery" || order.owing === 0) return undefined;
  const objection = whyNoPayOnDelivery(order);
  if (!objection) return undefined;

  const paymentMethod = fallbackMethod();
  updateOrder(orderId, { paymentMethod }, `To be paid before it ships. ${objection}.`, NO_ACTOR);
  startDeadline(orderId);
  return objection;
}

/** What an address changes on an order, apart from its fee. */
export function addressColumns(order: OrderRow, address: Address) {
  // An order that was accepted for another country can still have its address there corrected.
  const staysAbroad = isAbroad(address) && address.country === order.address?.country;
  if (!staysAbroad) requireDeliverable(address);

  const zone = zoneFor(address);
  const isNameless = !nameOn(order);
  const isAddressPhone = order.phone === null || order.phone === order.address?.phone;
  const phone = (isAddressPhone && address.phone) || order.phone;
  return {
    address,
    customerName: isNameless
      ? labelOf({ ...order, phone, name: fullName(address) })
      : order.customerName,
    phone,
    zoneId: zone.id,
    shippingMethod: nameAtFee(zone.name, order.deliveryFee),
    deliveryDays: zone.days,
  };
}

export function usualFee({ subtotal, discount, promotion }: OrderRow, address: Address): Kobo {
  return deliversFree(promotion, address) ? 0 : deliveryFee(zoneFor(address), subtotal - discount);
}

/**
 * Once only: a link gets forwarded, and its next reader must not be able to divert the parcel.
 * Answers with why the order can no longer be paid for on delivery, if that is so.
 */
export function addAddress(
  orderId: string,
  address: Address,
  actorId: ActorId,
): string | undefined {
  return transaction(() => {
    const order = placedOrderRow(orderId);
    if (!needsAddress(order)) {
      throw new Refusal("To change where this order goes, please contact us", { kind: "conflict" });
    }

    const fee = order.feePending ? usualFee(order, address) : order.deliveryFee;
    const changes = { ...addressColumns(order, address), deliveryFee: fee, feePending: false };
    updateOrder(orderId, changes, `Address added, with delivery at ${formatNaira(fee)}`, actorId);
    refileOrder(orderId, { isChecked: actorId !== NO_ACTOR });
    return reviewPayOnDelivery(orderId);
  });
}

/** For the back office, which may also correct one. The customer has agreed a total, so that stays. */
export function setAddress(orderId: string, address: Address, actorId: number): string | undefined {
  return transaction(() => {
    const order = placedOrderRow(orderId);
    if (!takesAnAddress(order)) {
      throw new Refusal("Only a parcel that has yet to ship can be readdressed", {
        kind: "conflict",
      });
    }
    if (needsAddress(order)) return addAddress(orderId, address, actorId);

    const changes = addressColumns(order, address);
    recalculate(orderId, changes);
    refileOrder(orderId, { isChecked: true });
    recordNews(orderId, "Address corrected", actorId);
    const isMoved = changes.zoneId !== order.zoneId && order.status === "processing";
    return isMoved ? reviewPayOnDelivery(orderId) : undefined;
  });
}
