import { z } from "zod";
import { ZONE_STATES } from "../buying/nigeria";
import { DAY } from "../clock";
import { day, naira, text } from "./fields";

const orNull = <Schema extends z.ZodType>(schema: Schema) =>
  schema.optional().transform((value) => value ?? null);

const percent = z
  .number("Percent off must be a number")
  .min(0, "Percent off must be from 0 to 100")
  .max(100, "Percent off must be from 0 to 100")
  .multipleOf(0.01, "Percent off can have two decimal places");

function wholeNumber(label: string, least: number, most: number) {
  const message = `${label} must be a whole number from ${least} to ${most.toLocaleString("en")}`;
  return z.number(message).int(message).min(least, message).max(most, message);
}

const tick = z.boolean().default(false);

export const automaticDiscountSchema = z.object({ percent, minimum: naira("Subtotal") });

export const codeSchema = z
  .object({
    code: text("Code", 40)
      .toUpperCase()
      .regex(/^[A-Z0-9_-]+$/, "Code can have only letters, digits and dashes"),
    percent: orNull(percent),
    amount: orNull(naira("Amount off")),
    minimum: naira("Minimum order")
      .optional()
      .transform((amount) => amount ?? 0),
    startsAt: orNull(day("First day")),
    endsAt: orNull(day("Last day").transform((start) => start + DAY)),
    totalLimit: orNull(wholeNumber("Total uses", 1, 1_000_000)),
    customerLimit: orNull(wholeNumber("Uses per customer", 1, 1_000_000)),
    active: tick,
  })
  .refine(
    ({ percent, amount }) => (percent === null) !== (amount === null) && Boolean(percent ?? amount),
    {
      path: ["percent"],
      error: "Enter either a percent or an amount, above 0",
    },
  )
  .refine(({ startsAt, endsAt }) => startsAt === null || endsAt === null || startsAt < endsAt, {
    path: ["endsAt"],
    error: "Last day cannot be before the first day",
  });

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
