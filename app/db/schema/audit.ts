import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { AuditTopic } from "../../lib/audit";
import { createdAt, rowId } from "./columns";

/** Who changed what matters. Triggers refuse to change or delete a row. */
export const auditEntries = sqliteTable(
  "audit_entries",
  {
    id: rowId(),
    topic: text().$type<AuditTopic>().notNull(),
    message: text().notNull(),
    /** The back-office page of what was changed. */
    path: text(),
    /** Null for the command line, and for what the shop does by itself. */
    actorId: integer(),
    /** As it was then, so that renaming or closing an account hides nothing. */
    actorName: text(),
    createdAt: createdAt(),
  },
  (table) => [
    index("audit_entries_by_topic").on(table.topic),
    index("audit_entries_by_actor").on(table.actorId),
  ],
);
