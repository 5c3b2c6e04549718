import { and, desc, inArray, or, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { db } from "~/db/connection";
import { orders } from "~/db/schema";
import { firstColumn } from "~/db/statements";
import type { Order, OrderFilters } from "~/lib/orders/order";
import { pageOfList, paginate, type Page, type Paging } from "~/lib/paging";
import { fold } from "~/lib/text";
import { productsWithWords } from "../catalogue/word-search";
import { mayBeCode } from "../random";
import { countRows } from "../rows";
import { contains, folded, inPhone, isAmong, looksLikePhone } from "../text-search";
import { byPayment, isListed, isPlaced, overview } from "./overview";
import { toOrder } from "./view";

/** Orders with a line of a product of this name, brand or SKU. */
function withItem(search: string): SQL | undefined {
  const ids = productsWithWords(search);
  if (ids.length === 0) return undefined;
  return sql`+id IN (SELECT order_id FROM order_lines WHERE ${isAmong(sql`product_id`, ids)})`;
}

/** The look of a search says which columns are worth reading. */
function matching(search: string): SQL | undefined {
  const words = fold(search).replace(/^#/, "");
  const inNumber = contains(sql`number`, words);
  const inEmail = contains(sql`email`, words);
  const inHandle = contains(sql`handle`, words.replace(/^@/, ""));

  if (search.startsWith("#")) return inNumber;
  if (search.startsWith("@")) return or(inHandle, inEmail);
  if (search.includes("@")) return inEmail;
  if (looksLikePhone(search)) return or(inPhone(sql`phone`, search), inNumber, withItem(search));
  const inName = contains(folded(sql`customer_name`), words);
  if (words.includes(" ")) return or(withItem(search), inName);
  return or(withItem(search), inName, inEmail, inHandle, mayBeCode(words) ? inNumber : undefined);
}

function conditions({ search, status, payment, from, to }: OrderFilters): SQL | undefined {
  // Deleting an order must not hide money that is owed on it.
  const standing = payment === "refund-due" ? isPlaced : isListed;
  return and(
    status === "deleted" ? sql`archived = 1` : standing,
    status && status !== "deleted" ? sql`status = ${status}` : undefined,
    from === undefined ? undefined : sql`placed_at >= ${from}`,
    to === undefined ? undefined : sql`placed_at < ${to}`,
    payment && byPayment(payment),
    search ? matching(search) : undefined,
  );
}

export function countOrders(filters: OrderFilters = {}): number {
  return countRows(overview, conditions(filters));
}

const newestFirst = (filters: OrderFilters) =>
  db
    .select({ rowid: sql`rowid` })
    .from(overview)
    .where(conditions(filters))
    .orderBy(sql`placed_at DESC`);

function ordersAt(rowids: SQLWrapper | number[]): Order[] {
  return db
    .select()
    .from(orders)
    .where(inArray(sql`rowid`, rowids))
    .orderBy(desc(orders.placedAt))
    .all()
    .map(toOrder);
}

export function newestOrders(filters: OrderFilters, limit: number, offset = 0): Order[] {
  return ordersAt(newestFirst(filters).limit(limit).offset(offset));
}

/** The back office's list, newest first. */
export function listOrders(paging: Paging, filters: OrderFilters = {}): Page<Order> {
  if (!filters.search) {
    const total = countOrders(filters);
    // Asking for no more than there are lets the scan stop at the last match.
    return paginate(total, paging, (limit, offset) =>
      newestOrders(filters, Math.min(limit, total - offset), offset),
    );
  }
  // A search reads every order, so one pass both counts and finds them.
  const page = pageOfList(firstColumn<number>(newestFirst(filters)), paging);
  return { ...page, items: ordersAt(page.items) };
}
