import { saveCode } from "~/domain/pricing/codes";
import { setAutomaticDiscount } from "~/domain/pricing/discounts";
import { saveZone } from "~/domain/pricing/zones";
import { NO_ACTOR } from "~/lib/audit";
import type { DiscountCode, ZoneTerms } from "~/lib/buying/pricing";
import { KOBO_PER_NAIRA } from "~/lib/money";

const naira = (amount: number) => amount * KOBO_PER_NAIRA;

const NOWHERE = { states: [], areas: [], freeAbove: null, pickup: false };

/** Most of Lagos is in none of them, and keeps the default zone's free delivery. */
const ZONES: ZoneTerms[] = [
  {
    ...NOWHERE,
    name: "Outer Lagos (sample)",
    states: ["Lagos"],
    areas: ["Badagry", "Epe", "Ikorodu"],
    fee: naira(2000),
    days: 3,
  },
  {
    ...NOWHERE,
    name: "Abuja (sample)",
    states: ["FCT"],
    fee: naira(3500),
    freeAbove: naira(60_000),
    days: 4,
  },
  {
    ...NOWHERE,
    name: "South South (sample)",
    states: ["Akwa Ibom", "Bayelsa", "Cross River", "Delta", "Edo", "Rivers"],
    fee: naira(4500),
    days: 6,
  },
  { ...NOWHERE, name: "Pickup at 1 Sample Street, Lekki", pickup: true, fee: 0, days: 1 },
];

const CODE: DiscountCode = {
  code: "SAMPLE10",
  percent: 10,
  amount: null,
  minimum: naira(10_000),
  startsAt: null,
  endsAt: null,
  totalLimit: null,
  customerLimit: 1,
  active: true,
};

export function seedPricing(): void {
  for (const zone of ZONES) saveZone(zone, undefined, NO_ACTOR);
  setAutomaticDiscount({ percent: 5, minimum: naira(100_000) }, NO_ACTOR);
  saveCode(CODE, undefined, NO_ACTOR);
}
