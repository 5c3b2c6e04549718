import { z } from "zod";
import { MAX_LINE_QUANTITY } from "../buying/cart";
import { STATES } from "../buying/nigeria";
import { parseNaira, type Kobo } from "../money";
import { TAKEN_AWAY } from "../orders/entry";
import { CHANNELS, PAYMENT_METHODS, type Channel, type PaymentMethod } from "../orders/order";
import { email, naira, phone, text } from "./fields";

// Conform does not read numbers inside a record by itself.
const units = z.coerce
  .number("Quantity must be a number")
  .int("Quantity must be a whole number")
  .min(0, "Quantity must be 0 or more")
  .max(MAX_LINE_QUANTITY, `Quantity can be at most ${MAX_LINE_QUANTITY}`);

const discount = z.string().transform((typed, context): { amount?: Kobo; percent?: number } => {
  const percent = /^(\d{1,2}(\.\d{1,2})?|100)\s*%$/.exec(typed.trim())?.[1];
  if (percent) return { percent: Number(percent) };
  const amount = parseNaira(typed);
  if (amount !== null) return { amount };

  const message = "Discount must be an amount, such as 1,500, or a percent, such as 10%";
  context.addIssue({ code: "custom", message });
  return z.NEVER;
});

const fields = z.object({
  /** Made when the form opens, so that sending it twice places one order. */
  formId: z.string("Open this page again"),
  units: z.record(z.string().regex(/^v\d{1,12}$/), units).optional(),
  phone: phone.optional(),
  name: text("Name", 100).optional(),
  email: email.optional(),
  channel: z.enum(Object.keys(CHANNELS) as Channel[], "Choose where the order came from"),
  method: z.enum(Object.keys(PAYMENT_METHODS) as PaymentMethod[], "Choose how they will pay"),
  /** Nothing for delivery, or a pickup point's id. */
  handover: z
    .string()
    .regex(new RegExp(`^(${TAKEN_AWAY}|\\d{1,9})$`), "Choose how they get it")
    .optional(),
  discount: discount.optional(),
  deliveryFee: naira("Delivery fee").optional(),
  address: text("Address").optional(),
  landmark: text("Landmark", 120).optional(),
  city: text("City", 80).optional(),
  state: z.enum(STATES, "Choose a state from the list").optional(),
});

export const orderEntrySchema = fields.superRefine((entry, context) => {
  const need = (field: keyof typeof entry, message: string) => {
    if (!entry[field]) context.addIssue({ code: "custom", path: [field], message });
  };
  const hasAddress = Boolean(entry.address ?? entry.landmark ?? entry.city ?? entry.state);
  const leavesPaid = entry.handover === TAKEN_AWAY && entry.method === "cash";

  if (!leavesPaid || hasAddress) need("phone", "Phone is required");
  if (hasAddress) {
    need("address", "Address is required, or leave all of it for the buyer to add");
    need("city", "City is required with an address");
  }
});

export type TypedOrder = z.output<typeof orderEntrySchema>;
