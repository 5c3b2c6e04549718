import { db, prepared } from "~/db/connection";
import { zones } from "~/db/schema";
import type { DeliveryChoices } from "~/lib/buying/checkout";
import { countryNamed } from "~/lib/buying/countries";
import { ABROAD, isAbroad } from "~/lib/buying/nigeria";
import type { Kobo } from "~/lib/money";
import { existing, Refusal } from "~/lib/refusal";
import type { DeliveryRate } from "~/lib/storefront";
import { slugify } from "~/lib/text";

export type Zone = typeof zones.$inferSelect;

export interface Destination {
  state?: string;
  city?: string;
  /** Nigeria, unless it is given. */
  country?: string;
  /** A pickup point, chosen instead of delivery. */
  pickupId?: number;
}

const allZones = prepared(() => db.select().from(zones).orderBy(zones.id).prepare());

/** The default zone starts as "Free Delivery", which it cannot be called while it costs something. */
export function nameAtFee(name: string, fee: Kobo): string {
  return fee > 0 && slugify(name) === "free-delivery" ? "Standard Delivery" : name;
}

export function listZones(): Zone[] {
  return allZones()
    .all()
    .map((zone) => ({ ...zone, name: nameAtFee(zone.name, zone.fee) }));
}

/** The fullest name wins, so Ibeju-Lekki is not taken for Lekki; then the one written first. */
function zoneNaming(place: string, candidates: Zone[]): Zone | undefined {
  const written = `-${slugify(place)}-`;
  return candidates
    .flatMap((zone) =>
      zone.areas.map(slugify).map((area) => ({
        zone,
        words: area.split("-").length,
        position: written.indexOf(`-${area}-`),
      })),
    )
    .filter(({ position }) => position >= 0)
    .sort((a, b) => b.words - a.words || a.position - b.position)[0]?.zone;
}

function zoneOfCountry(country: string, candidates: Zone[]): Zone | undefined {
  return candidates.find(({ areas }) => areas.map(countryNamed).includes(countryNamed(country)));
}

/** An area of a state, or else the whole state. */
function closestZone(all: Zone[], destination: Destination): Zone | undefined {
  const [state = "", place = ""] = isAbroad(destination)
    ? [ABROAD, destination.country]
    : [destination.state, destination.city];
  const inState = all.filter((zone) => !zone.pickup && zone.states.includes(state));
  const named =
    zoneNaming(place, inState) ?? (state === ABROAD ? zoneOfCountry(place, inState) : undefined);
  return named ?? inState.find(({ areas }) => areas.length === 0);
}

export function zoneFor(destination: Destination): Zone {
  const all = listZones();
  if (destination.pickupId !== undefined) {
    const point = all.find((zone) => zone.pickup && zone.id === destination.pickupId);
    if (!point) throw new Refusal("That pickup point is no longer offered", { field: "pickupId" });
    return point;
  }
  const zone = closestZone(all, destination) ?? all.find(({ isDefault }) => isDefault);
  return existing(zone, "Delivery zone");
}

export const stateNeeded = () => new Refusal("Choose a state", { field: "state" });

/** Without its state, an address would get the default zone's fee and ways to pay by mistake. */
export function lacksState(destination: Destination): boolean {
  if (destination.state || destination.pickupId !== undefined || isAbroad(destination))
    return false;
  return listZones().some((zone) => zone.states.some((state) => state !== ABROAD));
}

/** The default zone ends at the border. */
export function unservedCountry(destination: Destination): Refusal | undefined {
  if (destination.pickupId !== undefined || !isAbroad(destination)) return undefined;
  const all = listZones();
  if (closestZone(all, destination)) return undefined;

  const served = all.flatMap(({ states, areas }) => (states.includes(ABROAD) ? areas : []));
  const message = `We deliver only to ${["Nigeria", ...new Set(served.map(countryNamed))].join(", ")}`;
  return new Refusal(message, { field: "country" });
}

/** Why an address that was typed into a form cannot be given a fee, if it cannot. */
export function whyUndeliverable(destination: Destination): Refusal | undefined {
  return lacksState(destination) ? stateNeeded() : unservedCountry(destination);
}

export function requireDeliverable(destination: Destination): void {
  const refusal = whyUndeliverable(destination);
  if (refusal) throw refusal;
}

export function deliveryChoices(): DeliveryChoices {
  const all = listZones();
  const areas = all.flatMap((zone) =>
    zone.states.flatMap((state) => zone.areas.map((name) => ({ name, state }))),
  );
  return {
    pickupPoints: all
      .filter((zone) => zone.pickup)
      .map(({ id, name, fee, days }) => ({ id, name, fee, days })),
    areas: areas
      .filter(({ state }) => state !== ABROAD)
      .sort((a, b) => a.name.localeCompare(b.name)),
    servesAbroad: all.some((zone) => zone.states.includes(ABROAD)),
  };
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
