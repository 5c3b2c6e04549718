import { desc, eq, sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { batches, orders, stockMovements, users } from "~/db/schema";
import { paginate, type Page, type Paging } from "~/lib/paging";
import type { StockEntry } from "~/lib/stock/movements";
import { countRows } from "../rows";

/** Newest first. */
export function stockHistory(stockItemId: number, paging: Paging): Page<StockEntry> {
  const ofItem = eq(stockMovements.stockItemId, stockItemId);
  const total = countRows(stockMovements, ofItem);
  const { id, createdAt, reason, change, note } = stockMovements;
  const order = { id: orders.id, number: orders.number };
  const names = { actor: users.name, batch: batches.number };
  const balance = sql<number>`sum(${change}) OVER (ORDER BY ${id})`;

  return paginate(total, paging, (limit, offset) =>
    db
      .select({ id, createdAt, reason, change, note, order, balance, ...names })
      .from(stockMovements)
      .leftJoin(batches, eq(batches.id, stockMovements.batchId))
      .leftJoin(users, eq(users.id, stockMovements.actorId))
      .leftJoin(orders, eq(orders.id, stockMovements.orderId))
      .where(ofItem)
      .orderBy(desc(id))
      .limit(limit)
      .offset(offset)
      .all(),
  );
}
