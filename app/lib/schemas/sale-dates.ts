import { z } from "zod";
import type { SaleDates } from "../catalogue/sale-prices";
import { DAY, now } from "../clock";
import { day } from "./fields";

export const saleDates = {
  saleStartsAt: day("First day of sale").nullable().default(null),
  saleEndsAt: day("Last day of sale")
    .transform((start) => start + DAY)
    .refine((end) => end > now(), "Last day of sale has already passed")
    .nullable()
    .default(null),
};

export function checkSaleDates(dates: SaleDates, context: z.RefinementCtx): void {
  const { saleStartsAt, saleEndsAt } = dates;
  if (saleStartsAt === null || saleEndsAt === null || saleStartsAt < saleEndsAt) return;
  const message = "Last day of sale cannot be before the first day";
  context.addIssue({ code: "custom", path: ["saleEndsAt"], message });
}
