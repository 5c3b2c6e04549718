import { and, desc, eq, sql } from "drizzle-orm";
import { db, prepared } from "~/db/connection";
import { placeholders } from "~/db/placeholders";
import { auditEntries } from "~/db/schema";
import type { ActorId, AuditEntry, AuditTopic } from "~/lib/audit";
import { now } from "~/lib/clock";
import type { Page, Paging } from "~/lib/paging";
import { pageOfRows } from "./rows";

interface Change {
  topic: AuditTopic;
  /** What was done, with the old and the new value: "Shea Butter: price ₦4,000 → ₦4,500". */
  message: string;
  /** The back-office page of what was changed. */
  path?: string;
  actorId: ActorId;
}

const addEntry = prepared(() =>
  db
    .insert(auditEntries)
    .values({
      ...placeholders(auditEntries, ["topic", "message", "path", "actorId", "createdAt"]),
      actorName: sql`(SELECT name FROM users WHERE id = ${sql.placeholder("actorId")})`,
    })
    .prepare(),
);

/** Adds a line to the audit log. Call it in the transaction that makes the change. */
export function audit({ topic, message, path, actorId }: Change): void {
  addEntry().run({ topic, message, path: path ?? null, actorId, createdAt: now() });
}

/** Newest first. */
export function listAudit(
  { topic, actorId }: { topic?: AuditTopic; actorId?: number },
  paging: Paging,
): Page<AuditEntry> {
  const where = and(
    topic && eq(auditEntries.topic, topic),
    actorId === undefined ? undefined : eq(auditEntries.actorId, actorId),
  );
  return pageOfRows(auditEntries, { where, order: desc(auditEntries.id) }, paging);
}

/** Everyone in the log, by the name on their latest entry. */
export function auditedActors() {
  return db.all<{ id: number; name: string }>(sql`
    SELECT actor_id AS id, actor_name AS name FROM audit_entries
    WHERE id IN (SELECT max(id) FROM audit_entries WHERE actor_id IS NOT NULL GROUP BY actor_id)
    ORDER BY name
  `);
}
