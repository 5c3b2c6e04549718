import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { formatOf } from "./formats";

/** A file's bytes, or the path at which an upload waits on disk. */
export type Source = Uint8Array | string;

/** A file's size and format, and the key that it is stored under, which its content decides. */
export async function identify(source: Source) {
  const hash = createHash("sha256");
  let format: ReturnType<typeof formatOf>;
  let size = 0;
  for await (const chunk of typeof source === "string" ? createReadStream(source) : [source]) {
    if (size === 0) format = formatOf(chunk);
    size += chunk.length;
    hash.update(chunk);
  }
  return { size, format, key: hash.digest("hex").slice(0, 24) };
}
