import { and, eq } from "drizzle-orm";
import { db } from "~/db/connection";
import { media } from "~/db/schema";
import type { Picture } from "~/lib/media";
import { Refusal } from "~/lib/refusal";
import type { MediaKind } from "~/lib/uploads";

/** Notes that a file is in storage. */
export function recordMedia(file: typeof media.$inferInsert): void {
  db.insert(media)
    .values(file)
    .onConflictDoUpdate({ target: media.key, set: { unusedSince: null } })
    .run();
}

/** The caller is about to use the file, so it stops counting as unused. */
function findMedia(kind: MediaKind, key: string) {
  const where = and(eq(media.key, key), eq(media.kind, kind));
  const file = db.select().from(media).where(where).get();
  if (file?.unusedSince) recordMedia(file);
  return file;
}

function notUploaded(kind: MediaKind, field?: string): never {
  throw new Refusal(`That ${kind} is not one of the shop's. Upload it first.`, { field });
}

/** The picture that an upload made, by its key or by the address of any of its sizes. */
export function findUploadedPicture(keyOrUrl: string, alt: string): Picture | undefined {
  const key = keyOrUrl.replace(/^.*\//, "").replace(/-\w+\.\w+$/, "");
  const file = findMedia("image", key);
  return file && { key, width: file.width, height: file.height, alt };
}

export function uploadedPicture(keyOrUrl: string, alt: string, field?: string): Picture {
  return findUploadedPicture(keyOrUrl, alt) ?? notUploaded("image", field);
}

export function uploadedVideo(name: string): string {
  return findMedia("video", name)?.key ?? notUploaded("video");
}
