import { fileURLToPath } from "node:url";
import { deserialize } from "node:v8";
import { MINUTE } from "~/lib/clock";
import { runApart } from "../run-apart";
import { makeSizes } from "./pixels";
import type { Source } from "./source";

/** Each further thread, and each further pool of glibc's, adds megabytes to the decoder's peak. */
const ONE_THREAD = { VIPS_CONCURRENCY: "1", MALLOC_ARENA_MAX: "1" };

/**
 * `makeSizes` in a process of its own, which gives all of its memory back when it ends. In the
 * shop's process, the picture library and its threads would keep over 50 MB for good.
 */
export async function decodeApart(source: Source, key: string): ReturnType<typeof makeSizes> {
  // Run from its source, as in development, the shop has no decoder program to start.
  if (!import.meta.env.PROD) return makeSizes(source, key);

  const program = fileURLToPath(new URL("picture-decoder.js", import.meta.url));
  const isPath = typeof source === "string";
  const decoding = runApart([program, key, ...(isPath ? [source] : [])], {
    env: { ...process.env, ...ONE_THREAD },
    timeout: 2 * MINUTE,
  });
  // A decoder that ends without reading its input is reported by its exit status.
  decoding.child.stdin?.on("error", () => undefined).end(isPath ? "" : source);
  return deserialize((await decoding).stdout);
}
