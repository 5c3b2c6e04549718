import { z } from "zod";
import { DAY } from "../clock";
import { parseDay } from "../dates";
import {
  PAYMENT_FILTERS,
  PLACED_STATUSES,
  type OrderFilters,
  type PaymentFilter,
} from "../orders/order";
import { id, naira, OPEN_AGAIN, text } from "./fields";

const filters = z.object({
  search: z
    .string()
    .transform((words) => words.trim().slice(0, 100))
    .optional(),
  status: z
    .enum([...PLACED_STATUSES, "deleted"])
    .optional()
    .catch(undefined),
  payment: z
    .enum(Object.keys(PAYMENT_FILTERS) as PaymentFilter[])
    .optional()
    .catch(undefined),
  from: z.iso.date().transform(parseDay).optional().catch(undefined),
  to: z.iso
    .date()
    .transform((day) => parseDay(day) + DAY)
    .optional()
    .catch(undefined),
});

/** Reads an address's filters. One that makes no sense is left out. Both dates are included. */
export function orderFiltersFrom(params: URLSearchParams): OrderFilters {
  return filters.parse(Object.fromEntries(params));
}

export const statusSchema = z.object({
  status: z.enum(PLACED_STATUSES, "Choose a status"),
  /** The status that the page showed. */
  statusSeen: z.string().optional(),
});

export const trackingSchema = z.object({
  courier: text("Courier", 60).optional(),
  trackingNumber: text("Tracking number", 60).optional(),
});

export const courierPay = naira("What the rider or courier was paid").optional();

export const courierPaySchema = z.object({ parcel: id, courierPay });

export const noteSchema = z.object({ note: text("Note", 2000) });

export const cancelSchema = z.object({ returned: z.boolean().optional() });

export const resolutionSchema = z.object({ resolution: text("A note of what you did", 300) });

const units = z
  .number("Units must be a number")
  .int("Units must be a whole number")
  .min(0, "Units must be 0 or more");

export const refundSchema = z.object({
  intent: z.enum(["all", "part", "excess"], "Choose what to refund"),
  refundsSeen: z.number(OPEN_AGAIN),
  amountSeen: z.number(OPEN_AGAIN).optional(),
  byHand: z.boolean().optional(),
  asCredit: z.boolean().optional(),
  lines: z
    .array(z.object({ id, units: units.default(0) }))
    .max(200)
    .optional(),
  extra: naira("Other amount").optional(),
  restock: z.boolean().optional(),
  reason: text("Reason").optional(),
});
