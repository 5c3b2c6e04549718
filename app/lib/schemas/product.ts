import { z } from "zod";
import { MOST_OPTIONS, MOST_PICTURES } from "../catalogue/products";
import { text } from "./fields";
import { filledList, freeText, MOST_VALUES, NEW_PRODUCT, OPTIONAL_ON_EDIT } from "./product-fields";

export const BOTH_IMAGES = "Please upload both images";

const image = z.object(
  { url: text("An image's url", 2000), altText: freeText("Image description").optional() },
  "Each image needs a url",
);

const images = z
  .array(image, BOTH_IMAGES)
  .max(MOST_PICTURES, `A product can have at most ${MOST_PICTURES} images`);

export const otherOption = z.object({
  name: text("An option's name", 40),
  values: filledList("An option's values", "An option needs values"),
});

/** Without `to`, the value is dropped however like a new one it looks. */
export const renames = z
  .array(
    z.object({ option: z.string(), from: z.string(), to: z.string().optional() }),
    "renames must be a list",
  )
  .max(MOST_OPTIONS * MOST_VALUES)
  .optional();

const extras = {
  /** Options besides sizes and skin colours. */
  otherOptions: z.array(otherOption, "otherOptions must be a list").optional(),
  draft: z.boolean("draft must be true or false").optional(),
};

export const newProductSchema = z.object({
  ...NEW_PRODUCT,
  ...extras,
  images: images.min(2, BOTH_IMAGES),
});

/** What is left out stays as it is. */
export const productChangesSchema = z
  .object({ ...NEW_PRODUCT, ...OPTIONAL_ON_EDIT, ...extras, images, renames })
  .partial();

export type SentProduct = z.output<typeof newProductSchema>;
export type SentChanges = z.output<typeof productChangesSchema>;
