import { randomUUID } from "node:crypto";
import { enterOrder } from "~/domain/orders/placing/enter";
import { placeUnpaid } from "~/domain/orders/placing/pay-later";
import { listZones } from "~/domain/pricing/delivery";
import { saveSettings } from "~/domain/settings";
import { aUser, checkOut, putInCart } from "./factories";
import { ADDRESS } from "./samples";

export const ACCOUNT = {
  bankName: "Sample Bank",
  accountName: "Sample shop",
  accountNumber: "0123456789",
};

/** Switches on transfers, and pay on delivery in every zone that exists so far. */
export function offerEveryWay(changes = {}) {
  const onDeliveryZones = listZones().map((zone) => zone.id);
  const ways = { transfer: true, onDelivery: true, onDeliveryZones };
  saveSettings("payments", { ...ACCOUNT, ...ways, ...changes });
}

/** Checks out, chooses to pay later, and answers with the order's id. */
export function orderUnpaid(method, product, { customer = aUser(), from, ...changes } = {}) {
  putInCart(customer, product);
  const orderId = checkOut(customer, changes);
  placeUnpaid(orderId, method, from);
  return orderId;
}

/** An order from a chat, of which the shop knows only the phone number. */
export function orderByChat({ variantId }, { discount, actorId = null, ...changes } = {}) {
  const items = [{ variantId, quantity: 1 }];
  return enterOrder(
    {
      formId: randomUUID(),
      items,
      discount: discount === undefined ? undefined : { amount: discount },
      channel: "whatsapp",
      method: "transfer",
      phone: ADDRESS.phone,
      ...changes,
    },
    actorId,
  );
}
