import { z } from "zod";
import { MAX_LINE_QUANTITY } from "../buying/cart";
import { STATES } from "../buying/nigeria";
import type { AgreedDiscount } from "../buying/promotions";
import { LONGEST_NAME } from "../customers/customer";
import { parseNaira } from "../money";
import { isPaidNow, TAKEN_AWAY } from "../orders/entry";
import { CHANNELS, type Channel } from "../orders/order";
import { PLACE } from "./checkout";
import { email, handle, id, naira, OPEN_AGAIN, phone, text } from "./fields";

// Conform does not read numbers inside a record by itself.
export const unitCount = z.coerce
  .number("Quantity must be a number")
  .int("Quantity must be a whole number")
  .min(0, "Quantity must be 0 or more")
  .max(MAX_LINE_QUANTITY, `Quantity can be at most ${MAX_LINE_QUANTITY}`);

export const unitsByVariant = z.record(z.string().regex(/^v\d{1,12}$/), unitCount).optional();

export const agreedDiscountField = z.string().transform((typed, context): AgreedDiscount => {
  const percent = /^(\d{1,2}(\.\d{1,2})?|100)\s*%$/.exec(typed.trim())?.[1];
  if (percent) return { percent: Number(percent) };
  const amount = parseNaira(typed);
  if (amount !== null) return { amount };

  const message = "Discount must be an amount, such as 1,500, or a percent, such as 10%";
  context.addIssue({ code: "custom", message });
  return z.NEVER;
});

export const placeFields = {
  address: PLACE.address.optional(),
  landmark: PLACE.landmark,
  city: PLACE.city.optional(),
  state: z.enum(STATES, "Choose a state from the list").optional(),
};

export type TypedPlace = z.output<z.ZodObject<typeof placeFields>>;

const hasPlace = ({ address, landmark, city, state }: TypedPlace) =>
  Boolean(address ?? landmark ?? city ?? state);

export function requireWholePlace(place: TypedPlace, context: z.RefinementCtx): void {
  const need = (field: keyof TypedPlace, message: string) => {
    if (hasPlace(place) && !place[field])
      context.addIssue({ code: "custom", path: [field], message });
  };
  need("address", "Address is required, or leave all of it for the buyer to add");
  need("city", "City is required with an address");
}

/** What order entry and the counter share. */
export const sellingFields = z.object({
  /** Made when the form opens, so that sending it twice places one order. */
  formId: z.string(OPEN_AGAIN),
  units: unitsByVariant,
  /** The id of the customer who was picked. */
  customer: id.optional(),
  phone: phone.optional(),
  handle: handle.optional(),
  name: text("Name", LONGEST_NAME).optional(),
  email: email.optional(),
  discount: agreedDiscountField.optional(),
  /** The total that was on show, in kobo. A program may leave it out. */
  shownTotal: z.number().int().optional(),
});

export const entryFields = sellingFields.extend({
  channel: z.enum(Object.keys(CHANNELS) as Channel[], "Choose where the order came from"),
  method: z.enum(
    ["paystack", "transfer", "on-delivery", "cash", "pos"],
    "Choose how they will pay",
  ),
  /** Nothing for delivery, or a pickup point's id. */
  handover: z
    .string()
    .regex(new RegExp(`^(${TAKEN_AWAY}|\\d{1,9})$`), "Choose how they get it")
    .optional(),
  /** The most store credit to use. */
  credit: naira("Store credit").optional(),
  deliveryFee: naira("Delivery fee").optional(),
  ...placeFields,
});

export const orderEntrySchema = entryFields.superRefine((entry, context) => {
  const leavesPaid = entry.handover === TAKEN_AWAY && isPaidNow(entry.method);
  const isKnown = Boolean(entry.phone ?? entry.handle ?? entry.customer);
  if (!isKnown && (!leavesPaid || hasPlace(entry))) {
    context.addIssue({
      code: "custom",
      path: ["phone"],
      message: "Phone is required, or a handle",
    });
  }
  requireWholePlace(entry, context);
});

export type TypedOrder = z.output<typeof orderEntrySchema>;
