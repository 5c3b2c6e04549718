import { z } from "zod";
import { RETURN_REASONS } from "../orders/credits";
import { email, id, naira, OPEN_AGAIN, text } from "./fields";
import {
  agreedDiscountField,
  placeFields,
  requireWholePlace,
  unitCount,
  unitsByVariant,
} from "./order-entry";

const edit = z.object({
  mark: z.string(OPEN_AGAIN),
  /** The total that was on show. Never stored: a change is saved only once its total has been seen. */
  shownTotal: z.number().optional(),
  units: unitsByVariant,
  deliveryFee: naira("Delivery fee").optional(),
});

export const changeSchema = edit
  .extend({ ...placeFields, discount: agreedDiscountField.optional(), email: email.optional() })
  .superRefine(requireWholePlace);

export type TypedChange = z.output<typeof changeSchema>;

const returnedLine = z
  .object({
    id,
    units: unitCount.default(0),
    condition: z.enum(["sellable", "unsellable"], "Say whether it can be sold again").optional(),
  })
  .refine(({ units, condition }) => units === 0 || condition, {
    path: ["condition"],
    message: "Say whether it can be sold again",
  });

export const returnSchema = edit.extend({
  lines: z.array(returnedLine, "Say how many of each item came back").max(200),
  reason: z.enum(RETURN_REASONS, "Choose why it came back"),
  note: text("Note").optional(),
});
