import { eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { zones } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import type { ZoneTerms } from "~/lib/buying/checkout";
import { formatNaira } from "~/lib/money";
import { existing, Refusal } from "~/lib/refusal";
import { slugify } from "~/lib/text";
import { audit } from "../audit-log";
import { listZones, type Zone } from "./delivery";

export function findZone(id: number): Zone | undefined {
  return listZones().find((zone) => zone.id === id);
}

function placesOf({ states, areas }: ZoneTerms): string[] {
  if (areas.length === 0) return states;
  return states.flatMap((state) => areas.map((area) => `${area}, ${state}`));
}

/** A place in two zones would be charged by whichever came first, to the owner's surprise. */
function requireNoOverlap(terms: ZoneTerms, id: number | undefined): void {
  if (terms.states.length === 0)
    throw new Refusal("Choose at least one state", { field: "states" });
  const unreadable = terms.areas.find((area) => slugify(area) === "");
  if (unreadable)
    throw new Refusal(`"${unreadable}" is not the name of an area`, { field: "areas" });

  for (const other of listZones().filter((zone) => zone.id !== id)) {
    const taken = new Set(placesOf(other).map(slugify));
    const shared = placesOf(terms).find((place) => taken.has(slugify(place)));
    if (shared) {
      const field = terms.areas.length > 0 ? "areas" : "states";
      throw new Refusal(`${shared} is already in "${other.name}"`, { kind: "conflict", field });
    }
  }
}

function feeOf({ fee, freeAbove }: Pick<Zone, "fee" | "freeAbove">): string {
  return formatNaira(fee) + (freeAbove === null ? "" : `, free above ${formatNaira(freeAbove)}`);
}

function auditZone(name: string, change: string, actorId: ActorId): void {
  audit({
    topic: "prices",
    message: `Delivery, ${name}: ${change}`,
    path: "/admin/delivery",
    actorId,
  });
}

/** Makes a zone, or with an id changes one. Orders keep the fee that they were quoted. */
export function saveZone(terms: ZoneTerms, id: number | undefined, actorId: ActorId): void {
  transaction(() => {
    const before = id === undefined ? undefined : existing(findZone(id), "Delivery zone");
    const isDefault = before?.isDefault ?? false;
    const pickup = terms.pickup && !isDefault;
    const followsAddress = !isDefault && !pickup;
    if (followsAddress) requireNoOverlap(terms, id);

    const values = followsAddress ? terms : { ...terms, pickup, states: [], areas: [] };
    if (id === undefined) db.insert(zones).values(values).run();
    else db.update(zones).set(values).where(eq(zones.id, id)).run();

    const was = before ? feeOf(before) : "new";
    if (was !== feeOf(terms)) auditZone(terms.name, `${was} → ${feeOf(terms)}`, actorId);
  });
}

export function deleteZone(id: number, actorId: ActorId): void {
  const { name, isDefault } = existing(findZone(id), "Delivery zone");
  if (isDefault) {
    throw new Refusal("The default zone serves every other address, so it stays", {
      kind: "conflict",
    });
  }
  transaction(() => {
    db.delete(zones).where(eq(zones.id, id)).run();
    auditZone(name, "deleted", actorId);
  });
}
