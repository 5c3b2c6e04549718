import { z } from "zod";
import { COUNTER_METHODS, type CounterMethod } from "../counter/tenders";
import { day, email, id, naira, text, tick } from "./fields";
import { sellingFields } from "./order-entry";

const MOST_ONE_OFFS = 20;

export const oneOffSchema = z.object({
  name: text("Name", 100),
  price: naira("Price").refine((price) => price > 0, "Price must be more than 0"),
});

const ADD_IT_FIRST = "Press Add to put the one-off item in the sale, or empty its fields";

export const saleSchema = sellingFields.extend({
  oneOffs: z.array(oneOffSchema).max(MOST_ONE_OFFS, `At most ${MOST_ONE_OFFS} one-off items`),
  oneOffName: z.never(ADD_IT_FIRST).optional(),
  oneOffPrice: z.never(ADD_IT_FIRST).optional(),
  cash: naira("Cash given").optional(),
  pos: naira("POS amount").optional(),
  transfer: naira("Transfer amount").optional(),
  credit: naira("Store credit").optional(),
  method: z.enum(Object.keys(COUNTER_METHODS) as CounterMethod[], "Press the way that they pay"),
});

export type TypedSale = z.output<typeof saleSchema>;

export const receiptSchema = z.object({ email });

export const tillCountSchema = z.object({
  day: day("Day"),
  counted: naira("Cash counted"),
  float: naira("Cash at opening").optional(),
  note: text("Note").optional(),
});

export const tillRefundSchema = z.object({ refundId: id, fromTill: tick });
