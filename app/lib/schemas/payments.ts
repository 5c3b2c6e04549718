import { z } from "zod";
import { LATER_METHODS } from "../payments/payment";
import {
  amount,
  email,
  id,
  MAX_AMOUNT,
  naira,
  OPEN_AGAIN,
  phone,
  text,
  tick,
  wholeNumber,
} from "./fields";

export const laterMethodSchema = z.object({ method: z.enum(LATER_METHODS, "Choose a way to pay") });

export const claimSchema = z.object({ sender: text("Name on the account", 100).optional() });

export const payerSchema = z.object({ email });

/** Either the reference or what the page showed must keep a form that is sent twice from paying twice. */
export const transferSchema = z
  .object({
    amount,
    bankReference: text("Bank reference", 80).optional(),
    seen: z.string().max(40).optional(),
  })
  .refine(({ bankReference, seen }) => bankReference ?? seen, {
    message: "Bank reference is required",
    path: ["bankReference"],
  });

/** A row of the awaited transfers, as it was shown. Its amount is in kobo. */
export const awaitedSchema = z.object({
  orderId: z.string(OPEN_AGAIN),
  seen: z.string(OPEN_AGAIN),
  amount: z.number(OPEN_AGAIN).int(OPEN_AGAIN).min(1, OPEN_AGAIN).max(MAX_AMOUNT, OPEN_AGAIN),
});

export const cashSchema = z.object({
  method: z.enum(["cash", "pos", "store-credit"], "Choose a way to pay").default("cash"),
  amount,
  riderId: id.optional(),
  owingSeen: z.number(OPEN_AGAIN),
});

export const orderNumberSchema = z.object({
  orderNumber: text("Order number", 20).transform((typed) =>
    typed.replace(/^order\b|[#\s]/gi, "").toUpperCase(),
  ),
});

export const trackingSchema = orderNumberSchema.extend({ phone });

export const releaseSchema = z.object({ orderId: text("Order", 40) });

export const assignmentSchema = z.object({ riderId: id.optional() });

export const riderSchema = z.object({ name: text("Name", 60), phone: phone.optional() });

export const retirementSchema = z.object({ id, intent: z.enum(["retire", "return"]) });

export const handOverSchema = z.object({
  payments: z.array(id).min(1, "Tick the cash that you were given").max(2000),
});

const BANK_DETAILS = ["bankName", "accountName", "accountNumber"] as const;

export const paymentSettingsSchema = z
  .object({
    paystackTransfer: tick,
    transfer: tick,
    bankName: text("Bank", 60).default(""),
    accountName: text("Account name", 100).default(""),
    accountNumber: z
      .string()
      .transform((typed) => typed.replace(/[\s-]/g, ""))
      .refine((digits) => /^\d{10}$/.test(digits), "An account number has 10 digits")
      .default(""),
    hoursToPay: wholeNumber("Hours to pay", 1, 168),
    onDelivery: tick,
    onDeliveryZones: z.array(id).max(500),
    onDeliveryCap: naira("Largest order"),
    mostUnpaidUnits: wholeNumber("Unpaid items", 1, 300).optional(),
    guestCheckout: tick,
  })
  .superRefine((settings, context) => {
    const refuse = (field: string, message: string) =>
      context.addIssue({ code: "custom", path: [field], message });

    const missing = BANK_DETAILS.find((detail) => !settings[detail]);
    if (settings.transfer && missing) {
      refuse(missing, "Transfers need the bank, the account name and the account number");
    }
    if (settings.onDelivery && settings.onDeliveryZones.length === 0) {
      refuse("onDeliveryZones", "Choose where buyers may pay on delivery");
    }
  });

/** The store credit that a page offered to spend, in kobo. */
export const creditSchema = z.object({ credit: z.number(OPEN_AGAIN).int(OPEN_AGAIN) });
