import { appendFile, rm } from "node:fs/promises";
import type { Readable } from "node:stream";
import { Refusal } from "~/lib/refusal";
import { scratchPath } from "~/workflows/scratch-files";
import { log } from "~/workflows/shop";

/** A file of a form. It waits on disk, so that many at once take no memory. */
export interface ReceivedFile {
  field: string;
  name: string;
  path?: string;
  /** After either, the rest of it was read and thrown away. */
  problem?: "too large" | "not saved";
}

async function append(file: ReceivedFile, chunk: Buffer): Promise<void> {
  try {
    await appendFile((file.path ??= scratchPath()), chunk);
  } catch (error) {
    log.error(error, "An upload could not be saved");
    file.problem = "not saved";
  }
}

/** Never rejects. A picker that was left alone sends an empty part, which gives nothing. */
export async function saveFile(
  stream: Readable,
  names: Pick<ReceivedFile, "field" | "name">,
  limit: number,
): Promise<ReceivedFile | undefined> {
  const file: ReceivedFile = { ...names };
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > limit) file.problem = "too large";
      if (!file.problem) await append(file, chunk);
    }
  } catch {
    // The parser reports why the form broke off.
    file.problem = "not saved";
  }
  return size > 0 ? file : undefined;
}

/** The path of a file that arrived whole. */
export function wholeFile({ path, problem }: ReceivedFile, tooLarge: Refusal): string {
  if (problem === "too large") throw tooLarge;
  if (path && !problem) return path;
  throw new Refusal("The shop could not save that file. Its disk may be full.", {
    kind: "unavailable",
  });
}

export async function discardFiles(files: ReceivedFile[]): Promise<void> {
  for (const { path } of files) if (path) await rm(path, { force: true });
}
