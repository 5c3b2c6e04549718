import type { DeliveryRate } from "~/lib/storefront";
import { listZones } from "./delivery";

/** The zones as shoppers read them. The default one comes last, as it covers what is left. */
export function deliveryRates(): DeliveryRate[] {
  return listZones()
    .sort((a, b) => Number(a.isDefault) - Number(b.isDefault))
    .map(({ name, fee, freeAbove, days, pickup }) => ({ name, fee, freeAbove, days, pickup }));
}
