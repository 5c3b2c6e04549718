import { fileURLToPath } from "node:url";
import { deserialize } from "node:v8";
import { MINUTE } from "~/lib/clock";
import { runApart } from "../run-apart";
import { pixelsOf } from "./pixels";
import type { Source } from "./source";

/**
 * `pixelsOf` in a process of its own, which gives all of its memory back when it ends. In the
 * shop's process, each of four threads would keep 50 MB of a large photo's for good.
 */
export async function decodeApart(source: Source): ReturnType<typeof pixelsOf> {
  // Run from its source, as in development, the shop has no decoder program to start.
  if (!import.meta.env.PROD) return pixelsOf(source);

  const program = fileURLToPath(new URL("picture-decoder.js", import.meta.url));
  const isPath = typeof source === "string";
  const decoding = runApart(isPath ? [program, source] : [program], { timeout: 2 * MINUTE });
  // A decoder that ends without reading its input is reported by its exit status.
  decoding.child.stdin?.on("error", () => undefined).end(isPath ? "" : source);
  return deserialize((await decoding).stdout);
}
