import { sql, type SQL } from "drizzle-orm";
import { db } from "~/db/connection";
import { nameWithChoice } from "~/lib/catalogue/products";
import { type Page, type Paging, paginate } from "~/lib/paging";
import { Refusal } from "~/lib/refusal";
import type { SheetRow } from "~/lib/stock/sheet";
import { inventoryCondition, type InventoryFilters } from "../catalogue/inventory";

/** Joins each count that a variant on offer draws on to its product. Group it by `stock_items.id`. */
export const countsInUse = sql`products
  CROSS JOIN variants ON variants.product_id = products.id AND NOT variants.archived
  CROSS JOIN stock_items ON stock_items.id = variants.stock_item_id`;

/** Null for a count that the product's variants share. */
export const ownChoice = sql`iif(stock_items.id = products.stock_item_id, NULL, variants.choice)`;

export function countName({ name, choice }: { name: string; choice: string | null }): string {
  return nameWithChoice(name, choice ? JSON.parse(choice) : {});
}

type Named<Row> = Row & { choice: string | null };

function unitsToPack(): Map<number, number> {
  const rows = db.values<[number, number]>(sql`
    SELECT stock_item_id, sum(quantity - restocked)
    FROM orders INDEXED BY orders_to_pack
    CROSS JOIN order_lines ON order_id = orders.id AND parcel = to_pack
    CROSS JOIN variants ON variants.id = variant_id
    WHERE to_pack IS NOT NULL GROUP BY stock_item_id`);
  return new Map(rows);
}

function rowsWhere(where: SQL | undefined, limit: number, offset: number): SheetRow[] {
  const toPack = unitsToPack();
  const rows = db.all<Named<Omit<SheetRow, "toPack">>>(sql`
    SELECT stock_items.id, products.id AS productId, products.name, ${ownChoice} AS choice, on_hand AS onHand,
      iif(${ownChoice} IS NULL AND count(*) > 1, products.sku, coalesce(variants.sku, products.sku)) AS sku,
      (SELECT quantity FROM counted_stock WHERE stock_item_id = stock_items.id) AS counted
    FROM ${countsInUse} WHERE ${where} GROUP BY stock_items.id
    ORDER BY products.brand COLLATE NOCASE, products.name COLLATE NOCASE, products.id, min(variants.position)
    LIMIT ${limit} OFFSET ${offset}`);
  return rows.map(({ choice, ...row }) => ({
    ...row,
    name: countName({ ...row, choice }),
    toPack: toPack.get(row.id) ?? 0,
  }));
}

/** By brand and name, as shelves tend to be. */
export function stockSheet(filters: InventoryFilters, paging: Paging): Page<SheetRow> {
  const where = inventoryCondition(filters);
  const { total } = db.get<{ total: number }>(
    sql`SELECT count(DISTINCT stock_items.id) AS total FROM ${countsInUse} WHERE ${where}`,
  );
  return paginate(total, paging, (limit, offset) => rowsWhere(where, limit, offset));
}

/** The product whose variants draw on a count. One that none does any longer is refused. */
export function productOfStockItem(stockItemId: number, field: string): number {
  const owner = db.get<{ id: number } | undefined>(
    sql`SELECT product_id AS id FROM variants WHERE stock_item_id = ${stockItemId} AND NOT archived`,
  );
  if (owner) return owner.id;
  throw new Refusal(
    "A product's variants have changed since this page opened. Empty its row, save, and do it again.",
    { kind: "conflict", field },
  );
}
