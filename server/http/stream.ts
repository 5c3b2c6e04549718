import type { ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream as WebStream } from "node:stream/web";
import { createBrotliCompress, createGzip } from "node:zlib";
import { log } from "~/workflows/shop";
import { QUICK_BROTLI } from "./page";

const COMPRESSORS = { br: () => createBrotliCompress(QUICK_BROTLI), gzip: () => createGzip() };

/**
 * Sends a body no faster than the visitor takes it, and closes its source if they leave. Remix's
 * own writer would queue all of it in memory.
 */
export async function sendStream(
  body: ReadableStream<Uint8Array>,
  response: ServerResponse,
  encoding?: keyof typeof COMPRESSORS,
): Promise<void> {
  if (encoding) response.setHeader("Content-Encoding", encoding);
  const source = Readable.fromWeb(body as WebStream<Uint8Array>);
  const steps = encoding ? [source, COMPRESSORS[encoding](), response] : [source, response];

  // The connection is cut on a failure, so half a file cannot pass for a whole one.
  await pipeline(steps).catch((error: NodeJS.ErrnoException) => {
    const hasLeft = /^ERR_STREAM_(PREMATURE_CLOSE|UNABLE_TO_PIPE)$/.test(error.code ?? "");
    if (!hasLeft) log.error(error, "A download was cut short");
    source.destroy();
  });
}
