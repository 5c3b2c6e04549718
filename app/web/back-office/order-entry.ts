import { searchVariants } from "~/domain/catalogue/variant-search";
import { supplyLines } from "~/domain/orders/lines";
import { enterOrder } from "~/domain/orders/placing/enter";
import { quoteEntry, type EntryTerms } from "~/domain/orders/placing/entry-terms";
import { reorderFor } from "~/domain/orders/placing/reorder";
import { takesTransfers } from "~/domain/payments/methods";
import { listZones } from "~/domain/pricing/delivery";
import { randomToken } from "~/domain/random";
import { getSettings } from "~/domain/settings";
import { TAKEN_AWAY, unitsField, type Reorder } from "~/lib/orders/entry";
import type { PaymentMethod } from "~/lib/orders/order";
import {
  entryFields,
  placeFields,
  type TypedOrder,
  type TypedPlace,
} from "~/lib/schemas/order-entry";
import { shop } from "~/workflows/shop";
import { applyCustomerPick, customerChoice } from "./customer-picker";
import { linesFrom, pickerFrom, withShortageAtField } from "./item-picker";
import { notingRefusal, readSoFar, valuesOf } from "./live-screen";

const SUGGESTED_PRODUCTS = 3;
const FIELDS = ["who", ...Object.keys(entryFields.omit({ shownTotal: true }).shape)];
const PLACE = Object.keys(placeFields) as (keyof TypedPlace)[];

function offeredMethods(): PaymentMethod[] {
  const offered: Partial<Record<PaymentMethod, boolean>> = {
    transfer: takesTransfers(),
    paystack: Boolean(shop().paystack),
    "on-delivery": getSettings("payments").onDelivery,
    cash: true,
    pos: true,
  };
  return (Object.keys(offered) as PaymentMethod[]).filter((method) => offered[method]);
}

/** An address from a chat, which may have given no name and no phone. */
export function addressFrom(typed: TypedPlace & { name?: string; phone?: string | null }) {
  const { name = "", address, landmark, city, state } = typed;
  if (!address || !city) return undefined;

  const [firstName = "", ...otherNames] = name.split(/\s+/);
  const person = { firstName, lastName: otherNames.join(" "), phone: typed.phone ?? "" };
  return { ...person, address, landmark, city, state, country: "Nigeria" };
}

function termsFrom(typed: Partial<TypedOrder>, items: EntryTerms["items"]): EntryTerms {
  const { customer, phone, handle, name, email, handover, discount, deliveryFee } = typed;
  return {
    items,
    customerId: customer,
    phone,
    handle,
    name,
    email,
    discount,
    deliveryFee,
    address: addressFrom(typed),
    takenAway: handover === TAKEN_AWAY,
    pickupId: Number(handover) || undefined,
  };
}

/** The buttons for the same items, the same address or both. A second press adds nothing more. */
function applyRepeat(params: URLSearchParams, { lines, address }: Reorder): void {
  const same = params.get("same");
  if (!same) return;
  if (same !== "items" && address) {
    for (const name of PLACE) params.set(name, address[name] ?? "");
    params.delete("handover");
  }
  if (same === "address") return;
  for (const { variantId, quantity } of lines) {
    const field = unitsField(variantId);
    params.set(field, String(Math.max(quantity, Number(params.get(field)) || 0)));
  }
}

export function entryScreen(asked: URLSearchParams, actorId: number) {
  const params = new URLSearchParams(asked);
  const read = () => readSoFar(entryFields, params, ["discount", "deliveryFee"]);

  const justPicked = applyCustomerPick(params);
  const customer = customerChoice(params, termsFrom(read().typed, []));
  const reorder = customer.known && reorderFor(customer.known.id);
  if (justPicked && reorder?.channel) params.set("channel", reorder.channel);
  if (reorder) applyRepeat(params, reorder);
  if (!params.get("formId")) params.set("formId", randomToken());

  const picker = pickerFrom(params, (chosen) =>
    chosen.length === 0 ? searchVariants("", SUGGESTED_PRODUCTS) : [],
  );
  const { typed, problems } = read();
  notingRefusal(problems, () => withShortageAtField(() => supplyLines(picker.chosen)));
  const quote = () => quoteEntry(termsFrom(typed, picker.chosen), actorId);
  const totals = picker.chosen.length > 0 ? notingRefusal(problems, quote) : null;
  const credit = typed.credit ? (customer.known?.storeCredit ?? 0) : 0;
  return {
    picker,
    customer,
    reorder,
    totals,
    fromCredit: Math.min(credit, totals?.total ?? 0),
    methods: offeredMethods(),
    pickups: listZones().flatMap(({ id, name, pickup }) => (pickup ? [{ id, name }] : [])),
    values: valuesOf(FIELDS, params, picker),
    problems,
  };
}

/** Places what staff have typed, and answers with the order's id. */
export function enterTypedOrder(typed: TypedOrder, actorId: number): string {
  const { formId, channel, method, credit, shownTotal } = typed;
  const terms = termsFrom(typed, linesFrom(typed.units));
  const entry = { ...terms, formId, channel, method, credit, shownTotal };
  return withShortageAtField(() => enterOrder(entry, actorId));
}
