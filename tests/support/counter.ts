import { randomUUID } from "node:crypto";
import { listZones } from "~/domain/pricing/delivery";
import { saveSettings } from "~/domain/settings";
import { enterTypedOrder } from "~/web/back-office/order-entry";
import { ADDRESS } from "./samples";

export const TYPED_ADDRESS = { address: "1 Sample Street", city: "Lekki", state: "Lagos" };

export function allowPayOnDelivery(onDeliveryCap = 100_000_000) {
  const onDeliveryZones = listZones().map(({ id }) => id);
  saveSettings("payments", { onDelivery: true, onDeliveryZones, onDeliveryCap });
}

/** Enters an order as staff would, from pairs of a product and a quantity. */
export function enter(staff, items, typed = {}) {
  const units = Object.fromEntries(items.map(([{ variantId }, count]) => [`v${variantId}`, count]));
  const usual = { phone: ADDRESS.phone, channel: "whatsapp", method: "transfer" };
  return enterTypedOrder({ formId: randomUUID(), units, ...usual, ...typed }, staff.id);
}
