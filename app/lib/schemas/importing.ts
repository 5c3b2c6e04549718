import { z } from "zod";
import { FIELDS, type ImportField } from "../importing/fields";
import { tick } from "./fields";
import { count } from "./product-fields";

const field = z.enum(Object.keys(FIELDS) as ImportField[], "Choose from the list");

export const mappingSchema = z.object({
  columns: z.array(field.nullable().default(null)).max(1000).default([]),
});

export const startSchema = z
  .object({
    openingStock: count("Starting stock").default(0),
    withImages: tick,
    setsStock: tick,
  })
  .transform(({ setsStock, ...choices }) => ({ ...choices, keepsStock: !setsStock }));
