import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import { formatOf } from "./formats";

/** A file's bytes, or the path at which an upload waits on disk. */
export type Source = Uint8Array | string;

/** Each piece overwrites the last. A stream's pieces would pile up faster than they are collected. */
async function* piecesOf(path: string): AsyncGenerator<Uint8Array> {
  const file = await open(path);
  const buffer = Buffer.alloc(64 * 1024);
  try {
    for (let read; (read = await file.read(buffer)).bytesRead > 0;) {
      yield buffer.subarray(0, read.bytesRead);
    }
  } finally {
    await file.close();
  }
}

/** A file's size and format, and the key that it is stored under, which its content decides. */
export async function identify(source: Source) {
  const hash = createHash("sha256");
  let format: ReturnType<typeof formatOf>;
  let size = 0;
  for await (const chunk of typeof source === "string" ? piecesOf(source) : [source]) {
    if (size === 0) format = formatOf(chunk);
    size += chunk.length;
    hash.update(chunk);
  }
  return { size, format, key: hash.digest("hex").slice(0, 24) };
}
