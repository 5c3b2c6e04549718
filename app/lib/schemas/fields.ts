import { parsePhoneNumberFromString } from "libphonenumber-js";
import { z } from "zod";
import { MAX_LINE_QUANTITY } from "../buying/cart";
import { parseDay } from "../dates";
import { parseNaira } from "../money";

/** ₦1 billion: far above any price, and far below what sums can hold exactly. */
export const MAX_AMOUNT = 100_000_000_000;

/** Text that may not be blank. Add `.optional()` where it may be left out. */
export function text(label: string, maxLength = 200) {
  return z
    .string(`${label} is required`)
    .trim()
    .min(1, `${label} is required`)
    .max(maxLength, `${label} can have at most ${maxLength} characters`);
}

/** Text of several lines. Browsers send each break as two characters. */
export const longText = (label: string, maxLength: number) =>
  text(label, maxLength).overwrite((typed) => typed.replace(/\r\n/g, "\n"));

export function wholeNumber(label: string, least: number, most: number) {
  const message = `${label} must be a whole number from ${least} to ${most.toLocaleString("en")}`;
  return z.number(message).int(message).min(least, message).max(most, message);
}

export const orNull = <Schema extends z.ZodType>(schema: Schema) =>
  schema.optional().transform((value) => value ?? null);

/** Products by name, SKU or link, one on each line. */
export const productLines = (most: number) =>
  text("Products", 300 * most)
    .default("")
    .transform((typed) => typed.split("\n").flatMap((line) => line.trim() || []))
    .refine((lines) => lines.length <= most, `List at most ${most} products`);

/** An amount typed in Naira, read as kobo. */
export function naira(label: string) {
  return z.union([z.string(), z.number()], `${label} is required`).transform((typed, context) => {
    const amount = parseNaira(String(typed));
    if (amount !== null && amount <= MAX_AMOUNT) return amount;

    const problem = String(typed).trim().startsWith("-")
      ? "must be 0 or more"
      : "must be an amount in Naira, such as 12,500 or 12500.50";
    context.addIssue({ code: "custom", message: `${label} ${problem}` });
    return z.NEVER;
  });
}

export const amount = naira("Amount").refine((kobo) => kobo > 0, "Amount must be more than 0");

/** A date field, read as the midnight in Lagos that begins it. */
export const day = (label: string) =>
  z.iso.date(`${label} must be a date, such as 2027-01-31`).transform(parseDay);

/** A checkbox, which sends nothing unless it is ticked. */
export const tick = z.boolean().default(false);

/** For a hidden field that is missing or wrong, which no one can put right by typing. */
export const OPEN_AGAIN = "Open this page again";

export const id = z.coerce.number("Choose an item").int("Choose an item");

export const email = text("Email", 254)
  .toLowerCase()
  .pipe(z.email("Enter a valid email, such as name@example.com"));

export const newPassword = z
  .string("Password is required")
  .min(8, "Password must have 8 or more characters")
  .max(200, "Password can have at most 200 characters");

export const quantity = z
  .number("Quantity must be a number")
  .int("Quantity must be a whole number")
  .min(1, "Quantity must be 1 or more")
  .max(MAX_LINE_QUANTITY, `Quantity can be at most ${MAX_LINE_QUANTITY}`);

/** The library allows any Nigerian number the length of those that begin 0700 and 0800. */
const LONG_MOBILE = /^\+234(?![78]00)[789]\d{10}/;

/** A phone number in any usual form, read as Nigerian unless it says otherwise. */
export const phone = text("Phone", 40).transform((typed, context) => {
  const number = parsePhoneNumberFromString(typed, "NG");
  if (number?.isValid() && !LONG_MOBILE.test(number.number)) return String(number.number);

  context.addIssue({ code: "custom", message: "Enter a phone number, such as 0802 123 4567" });
  return z.NEVER;
});

/** Without its @, in lower case. The address of a profile will do. */
export const handle = text("Handle", 100)
  .toLowerCase()
  .transform((typed) => typed.replace(/^(.*instagram\.com\/|@)/, "").replace(/[/?].*/, ""))
  .pipe(z.string().regex(/^[\w.]{1,30}$/, "Enter an Instagram handle, such as @ada.glow"));
