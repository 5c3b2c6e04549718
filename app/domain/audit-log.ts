import { sql } from "drizzle-orm";
import { db } from "~/db/connection";
import { auditEntries } from "~/db/schema";
import type { AuditTopic } from "~/lib/audit";

interface Change {
  topic: AuditTopic;
  /** What was done, with the old and the new value: "Shea Butter: price ₦4,000 → ₦4,500". */
  message: string;
  /** The back-office page of what was changed. */
  path?: string;
  /** Left out for the command line, and for what the shop does by itself. */
  actorId?: number;
}

/** Adds a line to the audit log. Call it in the transaction that makes the change. */
export function audit(change: Change): void {
  const actorName = sql`(SELECT name FROM users WHERE id = ${change.actorId ?? null})`;
  db.insert(auditEntries)
    .values({ ...change, actorName })
    .run();
}
