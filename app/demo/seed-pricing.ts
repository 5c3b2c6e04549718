import { findCategory } from "~/domain/catalogue/categories";
import { setAutomaticDiscount } from "~/domain/pricing/discounts";
import { savePromotion } from "~/domain/pricing/promotions";
import { saveZone } from "~/domain/pricing/zones";
import { NO_ACTOR } from "~/lib/audit";
import type { ZoneTerms } from "~/lib/buying/checkout";
import type { PromotionTerms } from "~/lib/buying/promotions";
import { KOBO_PER_NAIRA } from "~/lib/money";
import { existing } from "~/lib/refusal";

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

const PLAIN: PromotionTerms = {
  code: null,
  name: null,
  percent: null,
  amount: null,
  buyCount: null,
  freeDelivery: false,
  scope: null,
  firstOrderOnly: false,
  minimum: 0,
  startsAt: null,
  endsAt: null,
  totalLimit: null,
  customerLimit: null,
  active: true,
};

function promotions(): Partial<PromotionTerms>[] {
  const lip = existing(findCategory("lip"), "Category").id;
  return [
    { code: "SAMPLE10", percent: 10, minimum: naira(10_000), customerLimit: 1 },
    { code: "WELCOME", freeDelivery: true, firstOrderOnly: true },
    {
      name: "3 for 2 on lip care (sample)",
      buyCount: 3,
      scope: { categoryIds: [lip], brands: [], productIds: [] },
    },
  ];
}

export function seedPricing(): void {
  for (const zone of ZONES) saveZone(zone, undefined, NO_ACTOR);
  setAutomaticDiscount({ percent: 5, minimum: naira(100_000) }, NO_ACTOR);
  for (const terms of promotions()) savePromotion({ ...PLAIN, ...terms }, undefined, NO_ACTOR);
}
