import { db, prepared } from "~/db/connection";
import { zones } from "~/db/schema";
import type { Kobo } from "~/lib/money";
import { existing, Refusal } from "~/lib/refusal";
import type { DeliveryRate } from "~/lib/storefront";
import { slugify } from "~/lib/text";

export type Zone = typeof zones.$inferSelect;

export interface Destination {
  state?: string;
  city?: string;
  /** A pickup point, chosen instead of delivery. */
  pickupId?: number;
}

const allZones = prepared(() => db.select().from(zones).orderBy(zones.id).prepare());

export function listZones(): Zone[] {
  return allZones().all();
}

/** The closest match wins: an area of a state, then the whole state, then the default zone. */
export function zoneFor({ state = "", city = "", pickupId }: Destination): Zone {
  const all = listZones();
  if (pickupId !== undefined) {
    const point = all.find((zone) => zone.pickup && zone.id === pickupId);
    if (!point) throw new Refusal("That pickup point is no longer offered", { field: "pickupId" });
    return point;
  }

  const inState = all.filter((zone) => !zone.pickup && zone.states.includes(state));
  const namesArea = (area: string) => `-${slugify(city)}-`.includes(`-${slugify(area)}-`);
  const zone =
    inState.find(({ areas }) => areas.some(namesArea)) ??
    inState.find(({ areas }) => areas.length === 0) ??
    all.find(({ isDefault }) => isDefault);
  return existing(zone, "Delivery zone");
}

export function deliveryFee(zone: Zone, goodsTotal: Kobo): Kobo {
  return zone.freeAbove !== null && goodsTotal > zone.freeAbove ? 0 : zone.fee;
}

/** The zones as customers read them. The default one comes last, as it covers what is left. */
export function deliveryRates(): DeliveryRate[] {
  return listZones()
    .sort((a, b) => Number(a.isDefault) - Number(b.isDefault))
    .map(({ name, fee, freeAbove, days, pickup }) => ({ name, fee, freeAbove, days, pickup }));
}
