import { type SaleDates, UNDATED } from "~/lib/catalogue/sale-prices";
import { given } from "~/lib/given";
import type { IncomingVariant } from "~/lib/importing/incoming";
import { type Kobo, percentOf, sum } from "~/lib/money";
import type { Cells } from "../cells/cells";
import { saleDatesOf } from "./details";

export type Figures = Omit<IncomingVariant, "choice">;

/** A cell, its heading or the column beside it must say whether 10 is 10% or ₦10. */
function isPercent(cells: Cells): boolean | undefined {
  const words = [cells.raw("discount"), cells.raw("discountMode"), cells.headingOf("discount")];
  const said = words.find((text) => /%|percent|amount|fixed|₦|^(N|#)/i.test(text));
  return said === undefined ? undefined : /%|percent/i.test(said);
}

/** The sale price that a row's discount makes of a price. Zero is no sale. */
export function discounted(price: Kobo | undefined, cells: Cells): Kobo | undefined {
  const hundredths = cells.amount("discount");
  if (!hundredths) return hundredths;
  if (price === undefined) return cells.refuse("discount", "needs a price beside it");

  const percent = isPercent(cells);
  if (percent === undefined)
    return cells.refuse("discount", "could mean two things. Write it as 10% or ₦500.");
  // A workbook keeps 10% as 0.1.
  if (
    percent &&
    hundredths < 100 &&
    !cells.raw("discount").includes("%") &&
    !cells.raw("discountMode")
  ) {
    return cells.refuse("discount", "could mean two things. Write it as 10, for 10%.");
  }
  const salePrice = percent
    ? percentOf(price, Math.max(0, 100 - hundredths / 100))
    : price - hundredths;
  return salePrice > 0 ? salePrice : cells.refuse("discount", "leaves nothing to pay");
}

function pricesOf(cells: Cells) {
  const { format, columns } = cells.layout;
  const price = cells.amount("price");
  const comparesPrices = format === "Shopify" || columns.has("compareAt");
  // Beside a price to compare with, a discount only repeats the difference.
  const salePrice =
    cells.amount("salePrice") ?? (cells.raw("compareAt") ? undefined : discounted(price, cells));
  if (salePrice !== undefined || !comparesPrices) {
    if (price !== undefined && (salePrice ?? 0) > price)
      cells.refuse("salePrice", "is above the price");
    return { price, salePrice };
  }

  // Here the price is what is charged, and a higher one to compare it with makes it a sale.
  const compareAt = cells.amount("compareAt");
  if (price === undefined || compareAt === undefined) return { charged: price };
  return price > 0 && compareAt > price
    ? { price: compareAt, salePrice: price }
    : { price, salePrice: 0 };
}

/** Undefined when none of them is a count. */
export function totalOf(counts: (number | undefined)[]): number | undefined {
  const known = counts.filter((count) => count !== undefined);
  return known.length > 0 ? sum(known) : undefined;
}

function countOf(cells: Cells): number | undefined {
  const { format, stockColumns } = cells.layout;
  if (cells.raw("newStock") && stockColumns.length < 2) return cells.count("newStock");
  if (cells.raw("newStock"))
    return cells.refuse(
      "newStock",
      "is for one of several locations. Change its current count instead.",
    );
  if (stockColumns.length > 0)
    return totalOf(stockColumns.map((at) => cells.at("stock", at).count("stock")));

  const isWord =
    /^(parent|not stocked)$/i.test(cells.raw("stock")) || cells.stockWord("stock") !== undefined;
  if (cells.raw("stock")) return isWord ? undefined : cells.count("stock");
  // A sheet of the owner's may keep its counts under this heading. To WooCommerce it is yes or no.
  return format !== "WooCommerce" && /\d/.test(cells.raw("inStock"))
    ? cells.count("inStock")
    : undefined;
}

function stockOf(cells: Cells): number | undefined {
  const count = countOf(cells);
  const { format, columns } = cells.layout;
  if (format === "Shopify" && columns.has("tracker") && !cells.raw("tracker")) {
    const name = cells.raw("name") || cells.raw("handle");
    cells.warn(
      "tracker",
      `is empty, so Shopify did not count the stock of ${name}. Check its count.`,
    );
    return count || undefined;
  }

  const soldOutIn = (["stock", "status", "inStock"] as const).find(
    (field) => cells.stockWord(field) === false,
  );
  const isCount = format !== "WooCommerce" && /\d/.test(cells.raw("inStock"));
  const field = soldOutIn ?? (!isCount && cells.flag("inStock") === false ? "inStock" : undefined);
  if (field && count)
    cells.warn(field, `says that there is none, so the count of ${count} was read as 0`);
  return field ? 0 : count;
}

/** In WooCommerce and in feeds each row has its own. Elsewhere a row without any has its product's. */
function ownSaleDates(cells: Cells): SaleDates | undefined {
  const dates = given(saleDatesOf(cells));
  const isOwn =
    Object.keys(dates).length > 0 || ["WooCommerce", "Product feed"].includes(cells.layout.format);
  return isOwn ? { ...UNDATED, ...dates } : undefined;
}

export function figuresOf(cells: Cells): Figures {
  const prices = pricesOf(cells);
  return {
    line: cells.row.line,
    sku: cells.code("sku"),
    barcode: cells.code("barcode"),
    ...prices,
    saleDates: prices.salePrice ? ownSaleDates(cells) : undefined,
    cost: cells.amount("cost"),
    stock: stockOf(cells),
  };
}
