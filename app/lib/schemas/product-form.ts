import { z } from "zod";
import type { BulkAction } from "../catalogue/bulk";
import { MOST_CATEGORIES, MOST_OPTIONS, MOST_PICTURES } from "../catalogue/products";
import { parseNaira } from "../money";
import { ADJUSTMENT_REASONS } from "../stock/movements";
import { id, naira, OPEN_AGAIN, orNull, text, tick, wholeNumber } from "./fields";
import { BOTH_IMAGES, otherOption, renames } from "./product";
import {
  addFormRules,
  count,
  editFormRules,
  freeText,
  LONGEST_CATEGORY,
  LONGEST_VALUE,
  NEW_PRODUCT,
  type RequiredTexts,
} from "./product-fields";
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
  draft: tick,
};

export const addFormSchema = (form: FormData) =>
  z
    .object({
      ...addFormRules(form),
      ...shared,
      images: images.refine((list) => list.length >= 2, BOTH_IMAGES),
    })
    .superRefine(checkSaleDates);

type Loose<Shape extends z.ZodRawShape> = { [Name in keyof Shape]: z.ZodOptional<Shape[Name]> };

function only<Shape extends z.ZodRawShape>(shape: Shape, names: string[]) {
  const entries = Object.entries(shape).filter(([name]) => names.includes(name));
  return Object.fromEntries(entries) as unknown as Loose<Shape>;
}

/** Reads only the fields that were `changed`. What an import stored may not pass the form's rules. */
export function editFormSchema(form: FormData, changed: string[], has: RequiredTexts) {
  const rules = only({ ...editFormRules(form, has), ...shared, images }, changed);
  return z
    .object({ ...rules, ledgerMark, renames, shownVariants: z.string().optional() })
    .superRefine(({ saleStartsAt = null, saleEndsAt = null }, context) =>
      checkSaleDates({ saleStartsAt, saleEndsAt }, context),
    );
}

/** An empty cell means the product's own SKU, price or count. */
const CELLS = {
  sku: text("SKU", 100).nullable().default(null),
  barcode: text("Barcode", 100).nullable().default(null),
  price: naira("Price").nullable().default(null),
  discountPrice: naira("Discount price").nullable().default(null),
  cost: naira("Cost").nullable().default(null),
  stock: count("Stock").nullable().default(null),
  pictureKey: text("Picture").nullable().default(null),
};

const variant = (changed: string[]) => z.object({ ...only(CELLS, changed), id });

/** Reads only the cells that were changed, which `changed` names for each row. */
export function variantGridSchema(changed: string[][]) {
  const [first = variant([]), ...others] = changed.map(variant);
  return z.object({
    variants: z.tuple([first, ...others], "Reload the page and try again"),
    ledgerMark,
  });
}

export const quickAddSchema = z.object({
  name: NEW_PRODUCT.name,
  price: NEW_PRODUCT.price.refine((price) => price > 0, "Price must be above 0"),
  countInStock: count("Count").default(0),
  image: z.string().optional(),
});

export const newSaleSchema = z
  .object({ off: text("Sale price or percent off", 30), ...saleDates })
  .superRefine(checkSaleDates)
  .transform(({ off, ...dates }, context) => {
    const isPercent = off.endsWith("%");
    const figure = parseNaira(off.replace(/\s*%$/, ""));
    if (figure && isPercent && figure < 10_000)
      return { dates, given: { percentOff: figure / 100 } };
    if (figure && !isPercent) return { dates, given: { price: figure } };
    context.addIssue({
      code: "custom",
      path: ["off"],
      message: "Enter a price, such as 4000, or a percent off, such as 20%",
    });
    return z.NEVER;
  });

export const endSaleSchema = z.object({
  saleStartsAt: z.number().nullable().default(null),
  saleEndsAt: z.number().nullable().default(null),
});

export const adjustmentSchema = z.object({
  reason: z.enum(ADJUSTMENT_REASONS, "Choose a reason"),
  quantity: count("Quantity"),
  batchId: id.optional(),
  note: freeText("Note").default(""),
  ledgerMark,
});

export const categoriesSchema = z.object({
  categories: rows(
    z.object({ id: id.optional(), name: text("Name", LONGEST_CATEGORY) }),
    MOST_CATEGORIES,
  ),
});

export type SentVariant = z.output<ReturnType<typeof variant>>;

export const photoSchema = z.object({ productId: id, image: z.string("Choose a photo") });

const lastsDays = orNull(wholeNumber("Days", 1, 730));

export const lastingSchema = z.object({
  days: lastsDays,
  sizes: z.array(z.object({ size: z.string(OPEN_AGAIN), days: lastsDays })).default([]),
});

export function bulkSchema(action: BulkAction) {
  if (action === "lasts")
    return z.object({ value: lastsDays.transform((days) => `${days ?? ""}`) });
  const needsName = action === "collect" || action === "uncollect";
  return z.object({
    value: needsName ? text("Collection", LONGEST_VALUE) : freeText("Category").default(""),
  });
}
