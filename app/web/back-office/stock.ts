import { listCategories } from "~/domain/catalogue/categories";
import { listBrands } from "~/domain/catalogue/inventory";
import { ledgerMark } from "~/domain/stock/counts";
import { stockSheet } from "~/domain/stock/sheet";
import { pagingFrom } from "~/lib/paging";
import { inventoryFiltersIn } from "./products";

const ROWS_A_SHEET = 100;

export function sheetOf(request: Request) {
  const params = new URL(request.url).searchParams;
  return {
    rows: stockSheet(inventoryFiltersIn(params), pagingFrom(params, ROWS_A_SHEET)),
    choices: { brands: listBrands(), categories: listCategories() },
    ledgerMark: ledgerMark(),
  };
}

/** Where a sheet goes once it is saved: its next page, or else the one that it was on. */
export function nextSheet(request: Request): string {
  const { pathname, searchParams } = new URL(request.url);
  const { page, pageCount } = sheetOf(request).rows;
  searchParams.set("page", String(Math.min(page + 1, pageCount)));
  return `${pathname}?${searchParams}`;
}
