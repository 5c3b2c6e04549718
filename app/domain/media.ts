import { and, eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { media } from "~/db/schema";
import type { Picture } from "~/lib/media";
import { Refusal } from "~/lib/refusal";
import type { MediaKind } from "~/lib/uploads";

/** Notes that a file is in storage. */
export function recordMedia(file: typeof media.$inferInsert): void {
  db.insert(media).values(file).onConflictDoNothing().run();
}

function uploaded(kind: MediaKind, key: string, field: string | undefined) {
  const file = db
    .select()
    .from(media)
    .where(and(eq(media.key, key), eq(media.kind, kind)))
    .get();
  if (!file)
    throw new Refusal(`That ${kind} is not one of the shop's. Upload it first.`, { field });
  return file;
}

/** The picture that an upload made, by its key or by the address of any of its sizes. */
export function uploadedPicture(keyOrUrl: string, alt: string, field?: string): Picture {
  const key = keyOrUrl.replace(/^.*\//, "").replace(/-\w+\.\w+$/, "");
  const { width, height } = uploaded("image", key, field);
  return { key, width, height, alt };
}
