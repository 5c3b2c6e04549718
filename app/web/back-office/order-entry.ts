import { searchVariants, variantSummary } from "~/domain/orders/placing/counter";
import { takesTransfers } from "~/domain/payments/methods";
import { listZones } from "~/domain/pricing/delivery";
import { randomToken } from "~/domain/random";
import { getSettings } from "~/domain/settings";
import { MOST_HELD } from "~/domain/stock/holds";
import type { PaymentMethod } from "~/lib/orders/order";
import { Refusal } from "~/lib/refusal";
import { shop } from "~/workflows/shop";

const SUGGESTED_PRODUCTS = 3;
const FOUND_PRODUCTS = 6;

/** The quantities in the address, after the Add or Remove button that was pressed. */
function unitsFrom(params: URLSearchParams): Map<number, number> {
  const units = new Map<number, number>();
  for (const [name, typed] of params) {
    const variantId = /^units\.v(\d{1,12})$/.exec(name)?.[1];
    if (variantId) units.set(Number(variantId), Math.floor(Number(typed)) || 0);
  }
  // An Add button names the field that holds the variant chosen beside it.
  const added = Number(params.get(params.get("add") ?? ""));
  if (added) units.set(added, Math.max(0, units.get(added) ?? 0) + 1);
  units.delete(Number(params.get("remove")));
  return units;
}

function chosenLine([variantId, quantity]: [number, number]) {
  try {
    return quantity > 0 ? [{ ...variantSummary(variantId), quantity }] : [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function offeredMethods(): PaymentMethod[] {
  const offered: Record<PaymentMethod, boolean> = {
    transfer: takesTransfers(),
    paystack: Boolean(shop().paystack),
    "on-delivery": getSettings("payments").onDelivery,
    cash: true,
  };
  return (Object.keys(offered) as PaymentMethod[]).filter((method) => offered[method]);
}

/** The order so far lives in the address: searching and adding send the whole form there. */
export function entryScreen(params: URLSearchParams) {
  const chosen = [...unitsFrom(params)].slice(0, MOST_HELD).flatMap(chosenLine);
  const search = params.has("add") ? "" : (params.get("search") ?? "").trim();
  const wantsMatches = search !== "" || chosen.length === 0;
  const typed = [...params].filter(([name]) => /^[a-zA-Z]+$/.test(name));

  return {
    chosen,
    search,
    found: wantsMatches ? searchVariants(search, search ? FOUND_PRODUCTS : SUGGESTED_PRODUCTS) : [],
    methods: offeredMethods(),
    pickups: listZones().flatMap(({ id, name, pickup }) => (pickup ? [{ id, name }] : [])),
    values: {
      ...Object.fromEntries(typed),
      search,
      formId: randomToken(),
      units: Object.fromEntries(
        chosen.map((line) => [`v${line.variantId}`, String(line.quantity)]),
      ),
    },
  };
}
