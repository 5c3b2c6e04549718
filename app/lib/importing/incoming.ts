import type { Choice } from "../catalogue/products";
import type { SaleDates } from "../catalogue/sale-prices";
import type { Kobo } from "../money";
import type { LONGEST_TEXT } from "../schemas/product-fields";
import type { Findings } from "./report";

// What a file says, whatever its format. Undefined always means that it does not say.

export interface IncomingVariant {
  line: number;
  choice: Choice;
  sku?: string;
  barcode?: string;
  price?: Kobo;
  /** Zero ends a sale. */
  salePrice?: Kobo;
  /** Of that sale price, where the row has dates of its own. */
  saleDates?: SaleDates;
  /** What the customer pays, from a format that does not say whether that is a sale price. */
  charged?: Kobo;
  cost?: Kobo;
  stock?: number;
}

export type Details = Partial<
  Record<keyof typeof LONGEST_TEXT, string> &
    SaleDates & { collections: string[]; draft: boolean; lowStock: number }
>;

export interface IncomingImage {
  line: number;
  url: string;
  alt?: string;
}

export interface IncomingProduct extends Findings {
  line: number;
  handle?: string;
  name?: string;
  sku?: string;
  /** Names for its category, the likeliest first. */
  categories: string[];
  details: Details;
  sharedStock?: number;
  variants: IncomingVariant[];
  /** How many rows gave those variants: one that lists three sizes makes three. */
  variantRows: number;
  images: IncomingImage[];
  /** From a list of counts, which neither adds products nor describes them. */
  isStockOnly?: boolean;
}

/** The little of a product that is needed to compare it with the file's others and the shop's. */
export interface ProductOutline
  extends Findings, Pick<IncomingProduct, "line" | "handle" | "name" | "sku" | "categories"> {
  variants: Pick<IncomingVariant, "line" | "sku" | "choice">[];
  /** Where the rest of it is kept. */
  place: number;
  /** Of its description and ingredients. */
  textLength: number;
}
