import { z } from "zod";
import { parseExpiry } from "../stock/expiry-date";
import { id, longText, naira, text, tick } from "./fields";
import { count } from "./product-fields";
import { ledgerMark } from "./product-form";

export const expiry = text("Expiry", 40).transform((typed, context) => {
  const expiresAt = parseExpiry(typed);
  if (expiresAt !== null) return expiresAt;

  const message = "Expiry must be a month, such as 06/2028, or a day, such as 30/06/2028";
  context.addIssue({ code: "custom", message });
  return z.NEVER;
});

const between = (label: string, least: number, most: number) =>
  count(label).refine(
    (number) => number >= least && number <= most,
    `${label} must be from ${least} to ${most}`,
  );

export const deliverySchema = z.object({
  number: text("Batch number", 40),
  expiresAt: expiry,
  quantity: count("Quantity").refine((units) => units > 0, "Quantity must be 1 or more"),
  cost: naira("Cost").optional(),
  alreadyCounted: tick,
  ledgerMark,
});

export const correctionSchema = z.object({
  number: text("Batch number", 40).optional(),
  expiresAt: expiry,
});

export const marginSchema = z.object({ marginDays: between("Days", 0, 365) });

export const clearanceSchema = z.object({ batchId: id, percent: between("Percent off", 1, 99) });

export const noticeSchema = z.object({
  notice: longText("Message", 2000),
});

const portion = z.object({ batchId: id.optional(), quantity: count("Units").default(0) });

export const repackSchema = z.object({
  lines: z.array(z.object({ id, portions: z.array(portion).max(200) })).max(200),
});
