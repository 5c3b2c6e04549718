import { listZones } from "~/domain/pricing/delivery";
import { saveZone } from "~/domain/pricing/zones";
import { NO_ACTOR } from "~/lib/audit";

export function aZone(terms) {
  const usual = { states: [], areas: [], fee: 0, freeAbove: null, days: 2, pickup: false };
  saveZone({ ...usual, ...terms }, undefined, NO_ACTOR);
  return listZones().at(-1);
}
