import { z } from "zod";
import { listCategories } from "~/domain/catalogue/categories";
import { previewVariants } from "~/domain/catalogue/editing/details";
import { type StoredProduct, willShare, readProduct } from "~/domain/catalogue/editing/editable";
import { getProduct } from "~/domain/catalogue/products";
import { stockItemsOf } from "~/domain/catalogue/stock-items";
import { countAt, ledgerMark } from "~/domain/stock/counts";
import { splitOptions } from "~/lib/catalogue/products";
import { mainSale, UNDATED, SHARED_PRICE } from "~/lib/catalogue/sale-prices";
import { readTypedList, typedList } from "~/lib/catalogue/typed-list";
import { DAY } from "~/lib/clock";
import { formatDay } from "~/lib/dates";
import { typedNaira } from "~/lib/money";
import { editFormSchema } from "~/lib/schemas/product-form";
import { rows } from "~/lib/schemas/rows";
import { handleForm, payloadOf, Question } from "../forms";
import { redirectWithNotice } from "../notices";
import { changesFrom, editSentProduct } from "../product-input";
import { asFigure, clashAt, compare, marksOf, type Readings } from "../stale-forms";
import { readFormWithUploads } from "../uploads";

// The edit form: what it opens with, and saving only what was changed in it.

/** A text box drops line breaks from its value, which must not pass for an edit. */
const oneLine = (text: string) => text.replace(/[\r\n]+/g, " ");

function valuesOf(product: StoredProduct, count: number) {
  const { size, skinColour, others } = splitOptions(product.options);
  const sale = mainSale(product.sales);
  const { saleStartsAt, saleEndsAt } = sale ?? UNDATED;
  const lines = (
    ["name", "sku", "brand", "gender", "nafdacNumber", "metaTitle", "metaKeywords"] as const
  ).map((name) => [name, oneLine(product[name])] as const);
  return {
    ...Object.fromEntries(lines),
    description: product.description,
    ingredients: product.ingredients,
    directions: product.directions,
    metaDescription: product.metaDescription,
    draft: product.draft ? "on" : "",
    rating: String(product.rating),
    numReviews: String(product.reviewCount),
    price: typedNaira(product.price),
    discountPrice: typedNaira(sale?.prices[SHARED_PRICE] ?? null),
    saleStartsAt: saleStartsAt === null ? "" : formatDay(saleStartsAt),
    saleEndsAt: saleEndsAt === null ? "" : formatDay(saleEndsAt - DAY),
    countInStock: hasOneCount(product) ? String(count) : "",
    lowStock: String(product.lowStock ?? ""),
    category: listCategories().find(({ id }) => id === product.categoryId)?.slug ?? "",
    collections: oneLine(typedList(product.collections)),
    sizes: oneLine(typedList(size)),
    noSizes: size.length === 0 ? "on" : "",
    skinColor: oneLine(typedList(skinColour)),
    noSkinColors: skinColour.length === 0 ? "on" : "",
    otherOptions: others.map(({ name, values }) => ({
      name: oneLine(name),
      values: oneLine(typedList(values)),
    })),
    images: product.pictures.map(({ key, alt }) => ({ url: key, altText: oneLine(alt) })),
  };
}

type Values = ReturnType<typeof valuesOf>;

/** Whether "Count In Stock" stands for anything: the shared count, or the only variant's. */
const hasOneCount = ({ variants }: StoredProduct) =>
  variants.length === 1 || variants.some(willShare);

function currentValues(id: number, mark?: number): Values {
  const [item] = stockItemsOf(getProduct(id));
  return valuesOf(readProduct(id), item ? countAt(item.id, mark) : 0);
}

/** Fields that are saved together, under the name of the first. */
const TOGETHER: Record<string, string[]> = {
  discountPrice: ["discountPrice", "saleStartsAt", "saleEndsAt"],
  sizes: ["sizes", "noSizes"],
  skinColor: ["skinColor", "noSkinColors"],
};
const FOLLOWERS = Object.values(TOGETHER).flatMap((names) => names.slice(1));

const LABELS: Record<string, string> = {
  discountPrice: "the sale",
  countInStock: "the count",
  lowStock: "the low-stock level",
  skinColor: "the skin colours",
  otherOptions: "the other options",
  numReviews: "the number of reviews",
  sku: "the SKU",
  nafdacNumber: "the NAFDAC number",
  draft: "whether it is a draft",
};
const labelOf = (name: string) =>
  LABELS[name] ?? `the ${name.replace(/[A-Z]/g, " $&").toLowerCase()}`;

const asList = (text: string) =>
  typedList(
    readTypedList(text)
      .map((value) => value.trim())
      .filter(Boolean),
  );

/** A form that is sent twice must not clash with itself over how a value was typed. */
const TIDIERS: Record<string, (text: string) => string> = {
  price: asFigure,
  discountPrice: asFigure,
  countInStock: asFigure,
  collections: asList,
  sizes: asList,
  skinColor: asList,
};

const textRows = rows(z.record(z.string(), z.string()), Infinity).catch([{ unreadable: "yes" }]);

/** `values` are as a browser sends them, or as the form would open with. */
function readingsOf(values: Record<string, unknown>, names: string[]): Readings {
  const text = (name: string) => {
    const value = values[name] ?? "";
    if (typeof value === "string") return (TIDIERS[name] ?? String)(value.trim());
    const cells = textRows.parse(value).flatMap((row) => Object.entries(row).sort().flat());
    return cells.map((cell) => cell.trim()).join("\t");
  };
  const leaders = names.filter((name) => !FOLLOWERS.includes(name));
  return Object.fromEntries(
    leaders.map((name) => [name, (TOGETHER[name] ?? [name]).map(text).join("\t|")]),
  );
}

export function editFormOf(id: number) {
  const product = readProduct(id);
  const values = currentValues(id);
  const opened = marksOf(readingsOf(values, Object.keys(values)));
  return {
    values: { ...values, opened, ledgerMark: ledgerMark() },
    facts: {
      hasOwnPrices: product.variants.some(({ price }) => price !== null),
      hasOwnCounts: product.variants.length > 1 && !product.variants.every(willShare),
      hasOneCount: hasOneCount(product),
      otherSales: Math.max(0, product.sales.length - 1),
      has: requiredOf(product),
    },
  };
}

const requiredOf = ({ sku, description }: StoredProduct) => ({
  sku: sku !== "",
  description: description !== "",
});

function noticeAfter(before: StoredProduct, after: StoredProduct): string {
  const isAdded = before.sales.length > 0 && after.sales.length > before.sales.length;
  return `Product updated successfully!${isAdded ? " Its running sale stays too: see Prices." : ""}`;
}

export async function saveEditForm(request: Request, id: number, actorId: number) {
  const { form, refusals } = await readFormWithUploads(request);
  const before = readProduct(id);
  const current = currentValues(id, Number(form.get("ledgerMark") ?? NaN) || undefined);
  const names = Object.keys(current);
  const theirs = readingsOf(current, names);
  const { changed, clashes, marks } = compare(
    form.get("opened"),
    readingsOf(payloadOf(form), names),
    theirs,
  );

  // A program that posts this form has no page on which to be asked.
  const canBeAsked = form.has("opened");
  if (canBeAsked) form.set("opened", marks);
  for (const name of clashes) {
    const value = name in TOGETHER || name === "draft" ? undefined : current[name as keyof Values];
    refusals.push(clashAt(name, labelOf(name), typeof value === "string" ? value : undefined));
  }

  const fields = changed.flatMap((name) => TOGETHER[name] ?? name);
  const schema = editFormSchema(form, fields, requiredOf(before));
  return handleForm(
    form,
    schema,
    ({ ledgerMark, shownVariants, ...sent }) => {
      const reshaping = canBeAsked && previewVariants(id, changesFrom(sent));
      if (reshaping && reshaping.mark !== shownVariants) {
        throw new Question(
          "Nothing is saved yet. Check what this does to the variants, then save again.",
          reshaping,
        );
      }
      editSentProduct(id, sent, { actorId, ledgerMark });
      return redirectWithNotice(
        `/admin/products/${id}/edit`,
        "success",
        noticeAfter(before, readProduct(id)),
      );
    },
    refusals,
  );
}
