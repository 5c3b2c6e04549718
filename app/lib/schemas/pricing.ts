import { z } from "zod";
import { ZONE_STATES } from "../buying/nigeria";
import { MOST_CATEGORIES } from "../catalogue/products";
import { readTypedList } from "../catalogue/typed-list";
import { DAY } from "../clock";
import { day, id, naira, orNull, productLines, text, tick, wholeNumber } from "./fields";

const percent = z
  .number("Percent off must be a number")
  .min(0, "Percent off must be from 0 to 100")
  .max(100, "Percent off must be from 0 to 100")
  .multipleOf(0.01, "Percent off can have two decimal places");

export const automaticDiscountSchema = z.object({ percent, minimum: naira("Subtotal") });

const AS_A_CODE = {
  code: text("Code", 40)
    .toUpperCase()
    .regex(/^[A-Z0-9_-]+$/, "Code can have only letters, digits and dashes"),
  totalLimit: orNull(wholeNumber("Total uses", 1, 1_000_000)),
  customerLimit: orNull(wholeNumber("Uses per customer", 1, 1_000_000)),
};

const promotion = z
  .object({
    percent: orNull(percent),
    amount: orNull(naira("Amount off")),
    buyCount: orNull(wholeNumber("Items to buy", 2, 20)),
    freeDelivery: tick,
    categories: z
      .array(id)
      .max(2 * MOST_CATEGORIES)
      .default([]),
    brands: text("Brands", 2000)
      .default("")
      .transform((typed) => readTypedList(typed).flatMap((brand) => brand.trim() || [])),
    products: productLines(100),
    firstOrderOnly: tick,
    minimum: naira("Minimum order")
      .optional()
      .transform((amount) => amount ?? 0),
    startsAt: orNull(day("First day")),
    endsAt: orNull(day("Last day").transform((start) => start + DAY)),
    active: tick,
  })
  .refine(
    ({ percent, amount, buyCount, freeDelivery }) => {
      const given = [percent, amount, buyCount].filter((figure) => figure !== null);
      return given.length === 0 ? freeDelivery : given.length === 1 && given[0] !== 0;
    },
    {
      path: ["percent"],
      error:
        "Enter either a percent or an amount above 0, or how many to buy. Free delivery needs none of them.",
    },
  )
  .refine(({ startsAt, endsAt }) => startsAt === null || endsAt === null || startsAt < endsAt, {
    path: ["endsAt"],
    error: "Last day cannot be before the first day",
  });

export const codeSchema = promotion.safeExtend(AS_A_CODE);
export const ruleSchema = promotion.safeExtend({ name: text("Name", 60) });

export const zoneSchema = z.object({
  name: text("Name", 120),
  states: z.array(z.enum(ZONE_STATES, "Choose states from the list")).default([]),
  areas: text("Areas", 2000)
    .optional()
    .transform((typed = "") =>
      typed
        .split(/[,\n]/)
        .map((area) => area.trim())
        .filter(Boolean),
    ),
  fee: naira("Fee"),
  freeAbove: orNull(naira("Free above")),
  days: wholeNumber("Days", 0, 90),
  pickup: tick,
});
