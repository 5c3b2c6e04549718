import type { Picture } from "../media";
import type { Kobo } from "../money";
import { capitalise } from "../text";

/** The two options that have their own controls. A product may have others, three at most. */
/** With this many or fewer, a product's page says how many are left. */
export const FEW_LEFT = 5;

export const SIZE = "Size";
export const SKIN_COLOUR = "Skin colour";

export const MOST_OPTIONS = 3;
export const MOST_VARIANTS = 250;
export const MOST_CATEGORIES = 100;
export const MOST_PICTURES = 10;

export const SWATCHES: Record<string, string> = {
  fair: "#eed29f",
  chocolate: "#b98f5f",
  dark: "#5E463A",
};

export interface ProductOption {
  name: string;
  values: string[];
}

/** One value for each of a product's options, by option name. */
export type Choice = Record<string, string>;

export interface Prices {
  price: Kobo;
  salePrice: Kobo | null;
}

export interface PriceTag {
  /** What is charged. */
  price: Kobo;
  /** The struck-through price, while on sale. */
  originalPrice: Kobo | null;
}

export interface Category {
  id: number;
  slug: string;
  name: string;
}

export interface ProductCard extends PriceTag {
  id: number;
  slug: string;
  name: string;
  brand: string;
  priceVaries: boolean;
  soldOut: boolean;
  picture: Picture | null;
}

export interface VariantDetail extends PriceTag {
  id: number;
  choice: Choice;
  sku: string;
  /** Of the picture that shows it, if one does. */
  pictureKey: string | null;
  available: number;
  /** Of the batch that would ship now. */
  expiresAt: number | null;
}

export interface ProductDetail {
  id: number;
  slug: string;
  name: string;
  brand: string;
  description: string;
  ingredients: string;
  directions: string;
  category: Category | null;
  nafdacNumber: string;
  /** From customers' reviews once there are any, and until then as the owner typed them. */
  rating: number;
  reviewCount: number;
  hasReviews: boolean;
  options: ProductOption[];
  variants: VariantDetail[];
  pictures: Picture[];
  metaTitle: string;
  metaDescription: string;
  metaKeywords: string;
}

/** These are Markdown. */
export type ProseField = "description" | "ingredients" | "directions";

export type ShownProduct = Omit<ProductDetail, ProseField>;

/** Every combination of the options' values; one empty choice when there are no options. */
export function allChoices(options: ProductOption[]): Choice[] {
  return options.reduce<Choice[]>(
    (choices, { name, values }) =>
      choices.flatMap((choice) => values.map((value) => ({ ...choice, [name]: value }))),
    [{}],
  );
}

/** The values of the two options that have their own controls, and the remaining options. */
export interface SplitOptions {
  size: string[];
  skinColour: string[];
  others: ProductOption[];
}

export function splitOptions(options: ProductOption[]): SplitOptions {
  const valuesOf = (name: string) => options.find((one) => one.name === name)?.values ?? [];
  return {
    size: valuesOf(SIZE),
    skinColour: valuesOf(SKIN_COLOUR),
    others: options.filter(({ name }) => name !== SIZE && name !== SKIN_COLOUR),
  };
}

/** "250 ml · Fair" */
export function describeChoice(choice: Choice): string {
  return Object.values(choice).map(capitalise).join(" · ");
}

export function productPath(product: { slug: string }): string {
  return `/product/${product.slug}`;
}

/** "Shea Butter (250 ml · Dark)" */
export function nameWithChoice(name: string, choice: Choice): string {
  const described = describeChoice(choice);
  return described ? `${name} (${described})` : name;
}

/** A value of an option that goes. `to` is what it is now called, unless it is dropped. */
export interface Rename {
  option: string;
  from: string;
  to?: string;
}

/** A value that goes, and may or may not have become one of `choices`. */
export interface ValueDoubt extends Rename {
  choices: string[];
}

/** What a change of options will do, to be shown before it is saved. */
export interface Reshaping {
  lines: string[];
  doubts: ValueDoubt[];
  /** A hash of the variants that would result, so that what is saved is what was shown. */
  mark: string;
}
