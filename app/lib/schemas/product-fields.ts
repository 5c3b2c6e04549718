import { z } from "zod";
import { readTypedList } from "../catalogue/typed-list";
import { fold } from "../text";
import { longText, naira, text } from "./fields";

// The product form checks these in the browser too. So there is no `z.object` here: it compiles
// code as it runs, which the content security policy forbids.

export const MOST_VALUES = 50;
export const LONGEST_VALUE = 60;
export const LONGEST_CATEGORY = 60;
export const LARGEST_COUNT = 1_000_000;

/** The most characters that each of a product's texts can have, typed or imported. */
export const LONGEST_TEXT = {
  description: 20_000,
  ingredients: 5000,
  directions: 5000,
  brand: 200,
  gender: 60,
  nafdacNumber: 60,
  metaTitle: 200,
  metaDescription: 500,
  metaKeywords: 500,
};

/** A number from JSON, or its digits from a form. */
function numeric(label: string) {
  return z.union([z.string(), z.number()], `${label} is required`).transform((typed, context) => {
    const digits = String(typed)
      .trim()
      .replace(/,(?=\d{3}\b)/g, "");
    if (/^-?\d+(\.\d+)?$/.test(digits)) return Number(digits);
    context.addIssue({ code: "custom", message: `${label} must be a number` });
    return z.NEVER;
  });
}

export function count(label: string) {
  return numeric(label).pipe(
    z
      .number()
      .min(0, `${label} must be 0 or more`)
      .max(LARGEST_COUNT, `${label} can be at most 1,000,000`)
      .int(`${label} must be a whole number`),
  );
}

function upTo(label: string, most: number) {
  const message = `${label} must be from 0 to ${most}`;
  return numeric(label).pipe(z.number().min(0, message).max(most, message));
}

export function freeText(label: string, maxLength = 200) {
  return z
    .string(`${label} must be text`)
    .overwrite((typed) => typed.replace(/\r\n/g, "\n").trim())
    .max(maxLength, `${label} can have at most ${maxLength} characters`);
}

function distinct(typed: string | string[]): string[] {
  const values = (Array.isArray(typed) ? typed : readTypedList(typed)).map((value) => value.trim());
  const folded = values.map(fold);
  return values.filter((value, index) => value && folded.indexOf(fold(value)) === index);
}

/** A list, or text parted by commas. Blanks and repeats are dropped. */
function list(label: string, whenMissing = `${label} must be a list`) {
  return z
    .union([z.string().max(5000), z.array(z.string()).max(500)], whenMissing)
    .transform(distinct)
    .refine((values) => values.length <= MOST_VALUES, `${label}: at most ${MOST_VALUES} fit`)
    .refine(
      (values) => values.every((value) => value.length <= LONGEST_VALUE),
      `${label}: each can have at most ${LONGEST_VALUE} characters`,
    );
}

export function filledList(label: string, whenMissing: string) {
  return list(label, whenMissing).refine((values) => values.length > 0, whenMissing);
}

/** A new product, in the names that the form and the JSON API share. Amounts come in as Naira. */
export const NEW_PRODUCT = {
  name: text("Name"),
  description: longText("Description", LONGEST_TEXT.description),
  price: naira("Price"),
  discountPrice: naira("Discount price").nullish(),
  discount: upTo("Discount", 100).nullish(),
  countInStock: count("Stock"),
  sku: text("SKU", 100),
  category: text("Category"),
  brand: text("Brand", LONGEST_TEXT.brand),
  sizes: list("Sizes", "Sizes are required"),
  skinColor: list("Skin colors", "Skin colors are required"),
  collections: filledList("Collections", "Collection is required"),
  gender: text("Gender", LONGEST_TEXT.gender),
  rating: upTo("Rating", 5).optional(),
  numReviews: count("Number of reviews").optional(),
  lowStock: count("Low-stock level").nullish(),
  ingredients: freeText("Ingredients", LONGEST_TEXT.ingredients).optional(),
  directions: freeText("Directions", LONGEST_TEXT.directions).optional(),
  nafdacNumber: freeText("NAFDAC number", LONGEST_TEXT.nafdacNumber).optional(),
  metaTitle: freeText("Meta title", LONGEST_TEXT.metaTitle).optional(),
  metaDescription: freeText("Meta description", LONGEST_TEXT.metaDescription).optional(),
  metaKeywords: freeText("Meta keywords", LONGEST_TEXT.metaKeywords).optional(),
};

/** What a product must have when it is added, but may lose later. */
export const OPTIONAL_ON_EDIT = {
  category: freeText("Category").optional(),
  brand: freeText("Brand", LONGEST_TEXT.brand).optional(),
  collections: list("Collections").optional(),
  gender: freeText("Gender", LONGEST_TEXT.gender).optional(),
};

/** On the form, an option is left out by ticking its box, so that it cannot just be forgotten. */
function optionValues(label: string, isTicked: boolean) {
  if (!isTicked) return filledList(label, `${label} are required`);
  return list(label)
    .refine((values) => values.length === 0, `Clear the ${label.toLowerCase()} or untick the box`)
    .default([]);
}

export function addFormRules(form: FormData) {
  return {
    ...NEW_PRODUCT,
    sizes: optionValues("Sizes", form.has("noSizes")),
    skinColor: optionValues("Skin colors", form.has("noSkinColors")),
  };
}

/** A product that has one of these cannot lose it. One that came without need not be given it. */
export interface RequiredTexts {
  sku: boolean;
  description: boolean;
}

/** The edit form sends every field, so an empty one clears what was there. */
export function editFormRules(form: FormData, has: RequiredTexts) {
  const rules = { ...addFormRules(form), ...OPTIONAL_ON_EDIT };
  return {
    ...rules,
    sku: has.sku ? rules.sku : rules.sku.default(""),
    description: has.description ? rules.description : rules.description.default(""),
    lowStock: rules.lowStock.default(null),
    discountPrice: rules.discountPrice.default(null),
    category: rules.category.default(""),
    brand: rules.brand.default(""),
    collections: rules.collections.default([]),
    gender: rules.gender.default(""),
    rating: rules.rating.default(0),
    numReviews: rules.numReviews.default(0),
    ingredients: rules.ingredients.default(""),
    directions: rules.directions.default(""),
    nafdacNumber: rules.nafdacNumber.default(""),
    metaTitle: rules.metaTitle.default(""),
    metaDescription: rules.metaDescription.default(""),
    metaKeywords: rules.metaKeywords.default(""),
  };
}
