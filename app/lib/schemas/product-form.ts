import { z } from "zod";
import { MOST_CATEGORIES, MOST_OPTIONS, MOST_PICTURES } from "../catalogue/products";
import { ADJUSTMENT_REASONS } from "../stock/movements";
import { id, naira, text } from "./fields";
import { BOTH_IMAGES, otherOption } from "./product";
import { addFormRules, count, editFormRules, freeText } from "./product-fields";
import { rows } from "./rows";
import { checkSaleDates, saleDates } from "./sale-dates";

const images = rows(
  z.object({ url: z.string("Choose an image"), altText: freeText("Alt text").optional() }),
  MOST_PICTURES,
);

export const ledgerMark = z.number("Reload the page and try again").int();

const shared = {
  ...saleDates,
  otherOptions: rows(otherOption, MOST_OPTIONS),
  draft: z.boolean().default(false),
};

export const addFormSchema = (form: FormData) =>
  z
    .object({
      ...addFormRules(form),
      ...shared,
      images: images.refine((list) => list.length >= 2, BOTH_IMAGES),
    })
    .superRefine(checkSaleDates);

export const editFormSchema = (form: FormData) =>
  z.object({ ...editFormRules(form), ...shared, images, ledgerMark }).superRefine(checkSaleDates);

/** An empty cell means the product's own SKU, price or count. */
const variant = z.object({
  id,
  sku: text("SKU", 100).optional(),
  price: naira("Price").optional(),
  discountPrice: naira("Discount price").optional(),
  cost: naira("Cost").optional(),
  stock: count("Stock").optional(),
});

export const variantGridSchema = z.object({ variants: z.array(variant), ledgerMark });

export const adjustmentSchema = z.object({
  reason: z.enum(ADJUSTMENT_REASONS, "Choose a reason"),
  quantity: count("Quantity"),
  batchId: id.optional(),
  note: freeText("Note").default(""),
  ledgerMark,
});

export const categoriesSchema = z.object({
  categories: rows(z.object({ id: id.optional(), name: text("Name", 60) }), MOST_CATEGORIES),
});

export type SentVariant = z.output<typeof variant>;
