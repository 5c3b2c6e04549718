import { db } from "~/db/connection";
import { media } from "~/db/schema";

/** Notes that a file is in storage. */
export function recordMedia(file: typeof media.$inferInsert): void {
  db.insert(media).values(file).onConflictDoNothing().run();
}
