import { createWriteStream } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { z } from "zod";
import { MEGABYTE } from "~/lib/uploads";
import { digestOf } from "../scratch-files";
import { DATABASE, GATEWAY_BOOKS, MEDIA } from "../startup/data-folder";

const MANIFEST = "manifest.json";

/** Only these come out of an archive, so one that was tampered with can write nowhere else. */
const isShopFile = (path: string) =>
  path === DATABASE || path === GATEWAY_BOOKS || new RegExp(`^${MEDIA}/[\\w-][\\w.-]*$`).test(path);

const manifestSchema = z.object({
  format: z.literal(1),
  /** The SHA-256 of every file, by path. */
  files: z.record(z.string().refine(isShopFile), z.string()),
  /** The media are not in this archive, but beside it in the backup bucket. */
  mediaApart: z.boolean().default(false),
});

/** Packs files of a folder as a gzipped tar, with a manifest by which to check them. */
export async function pack(
  folder: string,
  paths: string[],
  archive: string,
  { mediaApart = false } = {},
): Promise<void> {
  const files: Record<string, string> = {};
  for (const path of paths.filter(isShopFile)) files[path] = await digestOf(join(folder, path));
  await writeFile(
    join(folder, MANIFEST),
    JSON.stringify({ format: 1, mediaApart, files }, null, 2),
  );

  const { create } = await import("tar");
  const options = {
    cwd: folder,
    maxReadSize: MEGABYTE,
    portable: true,
    strict: true,
    follow: true,
  };
  await rm(archive, { force: true });
  await pipeline(
    create(options, [MANIFEST, ...Object.keys(files)]),
    // Not tar's own, which works on the thread that serves the shop.
    createGzip({ level: 3, chunkSize: MEGABYTE }),
    // Each piece is flushed as it goes. All at once, they would hold up the shop's commits.
    createWriteStream(archive, { mode: 0o600, flags: "as" }),
  );
}

/** Unpacks an archive, and throws unless every file is there and whole. */
export async function unpack(archive: string, folder: string): Promise<{ mediaApart: boolean }> {
  const { extract } = await import("tar");
  await extract({
    file: archive,
    cwd: folder,
    strict: true,
    preserveOwner: false,
    filter: (path, entry) =>
      "type" in entry && entry.type === "File" && (path === MANIFEST || isShopFile(path)),
  });

  const text = await readFile(join(folder, MANIFEST), "utf8").catch(() => "null");
  const manifest = manifestSchema.safeParse(JSON.parse(text)).data;
  if (!manifest?.files[DATABASE]) throw new Error("it is not a backup that this Shea can read");

  for (const [path, expected] of Object.entries(manifest.files)) {
    const actual = await digestOf(join(folder, path)).catch(() => "missing");
    if (actual !== expected) throw new Error(`${path} is missing or damaged`);
  }
  return manifest;
}
