import { z } from "zod";
import { MOST_PRODUCTS } from "../marketing/letters";
import { filterSchema } from "./customers";
import { longText, OPEN_AGAIN, orNull, productLines, text, wholeNumber } from "./fields";

export const letterSchema = filterSchema.omit({ hasConsent: true }).extend({
  subject: text("Subject", 150).overwrite((typed) => typed.replace(/\s+/g, " ")),
  body: longText("Message", 5000),
  products: productLines(MOST_PRODUCTS),
  code: orNull(text("Code", 40).toUpperCase()),
  formId: text("Form", 100).optional(),
});

export const paceSchema = z.object({ lettersPerDay: wholeNumber("Emails a day", 1, 50_000) });

export const chatStepSchema = z.object({
  intent: z.enum(["sent", "skip", "back"], "Choose what to do"),
  customerId: z.number(OPEN_AGAIN),
});

export const messagedSchema = z.object({
  intent: z.enum(["done", "undo"], "Choose what to do"),
  id: text("Reminder", 2000),
});

export const campaignSchema = z.object({
  page: text("Page", 500).optional(),
  source: text("Where it will be shown", 40),
  campaign: text("Name", 40).optional(),
});
