import { index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import type { ExpenseKind } from "~/lib/reports/expenses";
import { rowId, wholeNumbers } from "./columns";
import { orders } from "./orders";

export const expenses = sqliteTable(
  "expenses",
  {
    id: rowId(),
    /** Both are midnights in Lagos. A parcel's cost counts on the day of its order, as its fee does. */
    paidOn: integer().notNull(),
    countsOn: integer().notNull(),
    amount: integer().notNull(),
    kind: text().$type<ExpenseKind>().notNull(),
    note: text().notNull().default(""),
    /** Set for what a rider or courier was paid to carry one parcel. */
    orderId: text().references(() => orders.id),
    parcel: integer(),
    /** Made when the form opens, so that sending it twice records one. */
    formId: text().unique(),
  },
  (table) => [
    index("expenses_by_payment").on(table.paidOn),
    index("expenses_by_day").on(table.countsOn, table.kind, table.amount),
    unique("expenses_one_per_parcel").on(table.orderId, table.parcel),
    wholeNumbers("expenses_whole", [table.amount], 1),
  ],
);
