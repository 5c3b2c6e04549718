import { and, desc, gt, gte, isNotNull, sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { customers } from "~/db/schema";
import { firstColumn } from "~/db/statements";
import { DAY, now } from "~/lib/clock";
import type { CustomerFilter, CustomerSort, ListedCustomer } from "~/lib/customers/customer";
import { mapPage, pageOfList, type Page, type Paging } from "~/lib/paging";
import { findAnyProduct } from "../catalogue/products";
import { productsWithWords, spacedWords } from "../catalogue/word-search";
import { contains, isAmong } from "../text-search";
import { customerRow, type CustomerRow } from "./records";
import { matchingText, toFoundCustomer } from "./search";

/** Orders from another shop name their items only in words. */
function haveBought(item: string, productIds = productsWithWords(item)): SQL {
  return sql`+id IN (
    SELECT customer_id FROM purchases WHERE ${isAmong(sql`product_id`, productIds)}
    UNION ALL
    SELECT customer_id FROM past_orders
    WHERE is_cancelled = 0 AND ${contains(sql`words`, spacedWords(item))}
  )`;
}

function haveBoughtProduct(id: number): SQL {
  const product = findAnyProduct(id);
  return product ? haveBought(product.name, [id]) : sql`FALSE`;
}

/** Someone who has never ordered has been quiet since their record was made. */
const quietFor = (days: number) =>
  sql`coalesce(last_order_at, created_at) <= ${now() - days * DAY}`;

const tagged = (tag: string) =>
  sql`tags <> '[]' AND EXISTS (SELECT 1 FROM json_each(tags) WHERE value = ${tag})`;

/** On the table of customers. */
export function customersFitting(filter: CustomerFilter): SQL | undefined {
  const { search, bought, productId, quietDays, tag, minSpend } = filter;
  return and(
    filter.owing ? gt(customers.owing, 0) : undefined,
    filter.hasCredit ? gt(customers.storeCredit, 0) : undefined,
    filter.hasConsent ? isNotNull(customers.consentAt) : undefined,
    minSpend ? gte(customers.spend, minSpend) : undefined,
    quietDays ? quietFor(quietDays) : undefined,
    tag ? tagged(tag) : undefined,
    search ? matchingText(search, { withUnchecked: true }) : undefined,
    bought ? haveBought(bought) : undefined,
    productId ? haveBoughtProduct(productId) : undefined,
  );
}

const ORDERS: Record<CustomerSort, SQL> = {
  recent: desc(customers.lastOrderAt),
  spend: desc(customers.spend),
  orders: desc(customers.orderCount),
  owing: desc(customers.owing),
  name: sql`plain_name = '', plain_name`,
};

/** Everyone whom the filter means. */
export function customerIds(filter: CustomerFilter, sort: CustomerSort = "recent"): number[] {
  const query = db
    .select({ id: customers.id })
    .from(customers)
    .where(customersFitting(filter))
    .orderBy(ORDERS[sort], desc(customers.id));
  return firstColumn<number>(query);
}

export function toListedCustomer(record: CustomerRow): ListedCustomer {
  const { tags, spend, owing, lastOrderAt, refusedParcels } = record;
  return { ...toFoundCustomer(record), tags, spend, owing, lastOrderAt, refusedParcels };
}

export function listCustomers(
  filter: CustomerFilter,
  paging: Paging,
  sort?: CustomerSort,
): Page<ListedCustomer> {
  const page = pageOfList(customerIds(filter, sort), paging);
  return mapPage(page, (id) => toListedCustomer(customerRow(id)));
}

export function tagsInUse(): string[] {
  const query = sql`SELECT DISTINCT value
    FROM (SELECT DISTINCT tags FROM customers WHERE tags <> '[]'), json_each(tags) ORDER BY value`;
  return db.values<[string]>(query).flat();
}
