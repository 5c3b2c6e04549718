import { z } from "zod";
import { id, quantity } from "./fields";

const optionValue = z.string().optional();

export const cartChangeSchema = z.discriminatedUnion(
  "intent",
  [
    z.object({
      intent: z.enum(["add", "move"]),
      productId: id,
      option0: optionValue,
      option1: optionValue,
      option2: optionValue,
      quantity: quantity.default(1),
      /** From `cartMark`. A program sends none, and each of its adds counts. */
      shownCart: z.string().optional(),
    }),
    z.object({ intent: z.literal("set"), variantId: id, quantity }),
    z.object({ intent: z.literal("remove"), variantId: id }),
    z.object({ intent: z.enum(["wish", "unwish"]), productId: id }),
  ],
  "That is not something a cart can do",
);
