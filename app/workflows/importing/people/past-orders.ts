import { now } from "~/lib/clock";
import type { IncomingPastOrder } from "~/lib/importing/incoming-people";
import { groupBy } from "~/lib/lists";
import { sum, type Kobo } from "~/lib/money";
import { Cells, layoutOf, type Layout } from "../cells/cells";
import { readCode } from "../cells/text";
import type { Sheet } from "../table/sheet";
import type { Row } from "../table/table";
import { readPerson, refuseIfSlipped } from "./person";

const MOST_ITEMS = 500;
const NAIRA = /^(NGN|₦|naira)?$/i;
const CANCELLED = /cancel|void|expired|failed/i;
const PAID =
  /^(paid|partially[ _]refunded|completed?|processing|fulfilled|shipped|delivered|yes)?$/i;
const UNPAID = /pending|awaiting|authori[sz]ed|unpaid|not paid|on.hold|^refunded$/i;

/** An order's later rows leave these empty, or repeat them. */
const OF_THE_ORDER = ["orderDate", "total", "phone", "email", "instagram"] as const;

/** A spreadsheet may write 1001 as "1,001" or "1001.0". */
function orderNumber(cell: string): string {
  const number = readCode(cell)
    .replace(/^#/, "")
    .replace(/^(\d+)[.,]0{1,2}$/, "$1");
  return /^\d{1,3}([\s.,]\d{3})+$/.test(number) ? number.replace(/\D/g, "") : number;
}

function itemIn(cells: Cells): IncomingPastOrder["lines"] {
  const [name, sku] = [cells.text("itemName", 500), cells.code("itemSku") ?? ""];
  if (!name && !sku) return [];
  const quantity = cells.count("itemQuantity") ?? 1;
  const brand = cells.text("itemBrand", 200) ?? "";
  return [{ name: name ?? sku, sku, brand, quantity, price: cells.amount("itemPrice") ?? null }];
}

/** What was paid and not sent back. */
function spendOf(cells: Cells, total: Kobo): Kobo {
  const status = cells.raw("paymentStatus");
  if (UNPAID.test(status)) return 0;
  const outstanding = cells.amount("outstanding");
  if (!PAID.test(status) && outstanding === undefined) {
    return (
      cells.warn("paymentStatus", "does not say how much was paid, so none counts as spent") ?? 0
    );
  }
  return Math.max(0, total - (outstanding ?? 0) - (cells.amount("refunded") ?? 0));
}

function refuseDisagreement(all: Cells[]): void {
  for (const field of OF_THE_ORDER) {
    const [first, ...others] = all.filter((cells) => cells.raw(field));
    const other = others.find((cells) => cells.raw(field) !== first?.raw(field));
    other?.refuse(
      field,
      `differs from that of line ${first?.row.line}, which has the same Order number`,
    );
  }
}

/** The order's own figures are on its first row. */
function orderOf(layout: Layout, rows: Row[]): IncomingPastOrder[] {
  const findings = { errors: [], warnings: [] };
  const all = rows.slice(0, MOST_ITEMS).map((row) => new Cells(layout, row, findings));
  const [first] = all.filter((cells) => cells.raw("total")).concat(all);
  if (!first) return [];

  all.forEach(refuseIfSlipped);
  refuseDisagreement(all);
  const number = first.code("orderNumber") ?? first.refuse("orderNumber", "is missing") ?? "";
  const placedAt = first.raw("orderDate")
    ? first.day("orderDate")
    : first.refuse("orderDate", "is missing");
  if (placedAt && placedAt > now()) first.refuse("orderDate", "is yet to come");
  if (!NAIRA.test(first.raw("currency"))) first.refuse("currency", "is not Naira");
  if (rows.length > MOST_ITEMS) first.refuse("orderNumber", `has more than ${MOST_ITEMS} rows`);

  const lines = all.flatMap(itemIn);
  const isPriced = first.raw("total") !== "" || lines.some(({ price }) => price !== null);
  if (!isPriced) first.refuse("total", "is missing");
  const total = first.amount("total") ?? sum(lines.map((one) => one.quantity * (one.price ?? 0)));
  const isCancelled = first.raw("cancelledAt") !== "" || CANCELLED.test(first.raw("paymentStatus"));
  return [
    {
      line: first.row.line,
      person: readPerson(first),
      number: orderNumber(number),
      placedAt: placedAt ?? 0,
      isCancelled,
      total,
      spend: isCancelled ? 0 : spendOf(first, total),
      lines,
      ...findings,
    },
  ];
}

/** An order has a row for each item, under one number. */
export function readPastOrders(sheet: Sheet) {
  const layout = layoutOf(sheet);
  const numberAt = sheet.mapping.indexOf("orderNumber");
  const numberOf = ({ cells, line }: Row) => orderNumber(cells[numberAt] ?? "") || `line ${line}`;
  const groups = groupBy(sheet.rows, numberOf);

  function* orders() {
    for (const rows of groups.values()) yield* orderOf(layout, rows);
  }
  return { total: groups.size, orders: orders() };
}
