import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { StoreCreditReason } from "~/lib/customers/store-credit";
import { createdAt, rowId } from "./columns";
import { customers } from "./customers";
import { orders } from "./orders";
import { users } from "./users";

/** The ledger of what the shop owes its customers. A trigger keeps each balance equal to its sum. */
export const storeCredit = sqliteTable(
  "store_credit",
  {
    id: rowId(),
    /** Null once the customer has been erased, which their balance must be nothing for. */
    customerId: integer().references(() => customers.id, { onDelete: "set null" }),
    change: integer().notNull(),
    reason: text().$type<StoreCreditReason>().notNull(),
    orderId: text().references(() => orders.id),
    actorId: integer().references(() => users.id),
    createdAt: createdAt(),
  },
  (table) => [index("store_credit_by_customer").on(table.customerId)],
);
