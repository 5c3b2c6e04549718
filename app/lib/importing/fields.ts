import { CUSTOMER_FIELDS, PAST_ORDER_FIELDS } from "./people-fields";

/** What a column can hold, under the heading that the export and the template give it. */
const PRODUCT_FIELDS = {
  handle: "Handle",
  name: "Name",
  size: "Size",
  skinColour: "Skin colour",
  colour: "Colour",
  sku: "SKU",
  price: "Price",
  salePrice: "Sale price",
  compareAt: "Compare-at price",
  cost: "Cost",
  stock: "Stock",
  sharedStock: "Shared stock",
  inStock: "In stock?",
  saleStarts: "Sale starts",
  saleEnds: "Sale ends",
  status: "Status",
  published: "Published",
  category: "Category",
  type: "Type",
  brand: "Brand",
  collections: "Collections",
  gender: "Gender",
  description: "Description",
  summary: "Short description",
  ingredients: "Ingredients",
  directions: "Directions",
  nafdacNumber: "NAFDAC number",
  images: "Images",
  imageAlt: "Image alt text",
  variantImage: "Variant image",
  productSku: "Product SKU",
  option1Name: "Option 1 name",
  option1Value: "Option 1 value",
  option2Name: "Option 2 name",
  option2Value: "Option 2 value",
  option3Name: "Option 3 name",
  option3Value: "Option 3 value",
  metaTitle: "Meta title",
  metaDescription: "Meta description",
  metaKeywords: "Meta keywords",
  barcode: "Barcode",
  lowStock: "Low-stock level",
  id: "ID",
  parent: "Parent",
  visible: "Visible",
  hidden: "Hidden",
  discount: "Discount",
  discountMode: "Discount mode",
  surcharge: "Surcharge",
  salePeriod: "Sale period",
  variantName: "Variant name",
  rowType: "Row type",
  group: "Item group",
  location: "Location",
  locationStock: "Stock at a location",
  newStock: "New stock",
  tracker: "Inventory tracker",
  giftCard: "Gift card",
};

export const FIELDS = { ...PRODUCT_FIELDS, ...CUSTOMER_FIELDS, ...PAST_ORDER_FIELDS };

export type ImportField = keyof typeof FIELDS;

/** What each of a file's columns holds, from left to right. Null leaves one out. */
export type Mapping = (ImportField | null)[];

/** What a file can hold, and the word for one of each. */
export const IMPORT_KINDS = {
  products: "product",
  customers: "customer",
  "past-orders": "past order",
};

export type ImportKind = keyof typeof IMPORT_KINDS;

export const FIELDS_OF = {
  products: PRODUCT_FIELDS,
  customers: CUSTOMER_FIELDS,
  "past-orders": PAST_ORDER_FIELDS,
} satisfies Record<ImportKind, object>;

export function kindOf(mapping: Mapping): ImportKind {
  if (mapping.includes("orderNumber")) return "past-orders";
  return mapping.some((field) => field && field in CUSTOMER_FIELDS) ? "customers" : "products";
}

export const reachesPeople = (mapping: Mapping) =>
  mapping.some((field) => /^(phone|addressPhone|email|instagram)$/.test(field ?? ""));

/** What a file of customers or past orders cannot be read without, and these columns lack. */
export function lackingForPeople(mapping: Mapping): string | undefined {
  if (!reachesPeople(mapping)) return "the Phone, the Email or the Instagram handle";
  if (kindOf(mapping) === "customers") return undefined;
  if (!mapping.includes("orderDate")) return "the Date";
  return mapping.includes("total") || mapping.includes("itemPrice") ? undefined : "the Total";
}

export const namesProducts = (mapping: Mapping) =>
  mapping.some((field) => field === "name" || field === "handle" || field === "sku");

/** Some files have a column of stock for each location. Any other field has one column. */
export const canRepeat = (field: ImportField) => field === "locationStock";
