import { searchVariants } from "~/domain/catalogue/variant-search";
import { enterOrder } from "~/domain/orders/placing/enter";
import { takesTransfers } from "~/domain/payments/methods";
import { listZones } from "~/domain/pricing/delivery";
import { randomToken } from "~/domain/random";
import { getSettings } from "~/domain/settings";
import { TAKEN_AWAY } from "~/lib/orders/entry";
import type { PaymentMethod } from "~/lib/orders/order";
import { Refusal } from "~/lib/refusal";
import type { TypedOrder, TypedPlace } from "~/lib/schemas/order-entry";
import { shop } from "~/workflows/shop";
import { linesFrom, pickerFrom, pickerValues, pointingAtUnits } from "./item-picker";

const SUGGESTED_PRODUCTS = 3;

function offeredMethods(): PaymentMethod[] {
  const offered: Partial<Record<PaymentMethod, boolean>> = {
    transfer: takesTransfers(),
    paystack: Boolean(shop().paystack),
    "on-delivery": getSettings("payments").onDelivery,
    cash: true,
  };
  return (Object.keys(offered) as PaymentMethod[]).filter((method) => offered[method]);
}

export function entryScreen(params: URLSearchParams) {
  const picker = pickerFrom(params, (chosen) =>
    chosen.length === 0 ? searchVariants("", SUGGESTED_PRODUCTS) : [],
  );
  return {
    picker,
    methods: offeredMethods(),
    pickups: listZones().flatMap(({ id, name, pickup }) => (pickup ? [{ id, name }] : [])),
    values: { ...pickerValues(params, picker), formId: randomToken() },
  };
}

/** An address from a chat, where a name and a phone are all that is known of the person. */
export function addressFrom(typed: TypedPlace & { name?: string; phone?: string | null }) {
  const { name = "Customer", address, landmark, city, state, phone } = typed;
  if (!address || !city || !phone) return undefined;

  const [firstName = "", ...otherNames] = name.split(/\s+/);
  const lastName = otherNames.join(" ");
  return { firstName, lastName, address, landmark, city, state, country: "Nigeria", phone };
}

/** Places what staff have typed, and answers with the order's id. */
export function enterTypedOrder(typed: TypedOrder, actorId: number): string {
  const { formId, channel, method, phone, name, email, handover, discount, deliveryFee } = typed;
  const items = linesFrom(typed.units);
  if (items.length === 0) throw new Refusal("Add at least one item", { field: "search" });

  const entry = {
    formId,
    items,
    channel,
    method,
    phone,
    name,
    email,
    discount,
    deliveryFee,
    address: addressFrom(typed),
    takenAway: handover === TAKEN_AWAY,
    pickupId: Number(handover) || undefined,
  };
  return pointingAtUnits(() => enterOrder(entry, actorId));
}
