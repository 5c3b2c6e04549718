import { createHash } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import Negotiator from "negotiator";

/** A text answer, compressed and ready to go out as it is. */
export interface Page {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

/** Below this, an answer fits in one packet anyway. */
const WORTH_COMPRESSING = 1024;

export const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

const COMPRESSORS = {
  br: (body: Buffer) => brotliCompressSync(body, QUICK_BROTLI),
  gzip: (body: Buffer) => gzipSync(body),
};

/** Browsers name gzip first, but Brotli is smaller. */
export function encodingFor(request: IncomingMessage): "br" | "gzip" | undefined {
  const accepted = new Negotiator(request).encodings();
  return (["br", "gzip"] as const).find((encoding) => accepted.includes(encoding));
}

export function compress(request: IncomingMessage, { status, headers, body: plain }: Page): Page {
  const encoding = plain.length >= WORTH_COMPRESSING && encodingFor(request);
  const body = encoding ? COMPRESSORS[encoding](plain) : plain;
  const coding = encoding && { "content-encoding": encoding };
  return { status, body, headers: { ...headers, ...coding, "content-length": body.length } };
}

/** A compressor's answer is a view of a much larger buffer, which a cache should not hold on to. */
export function withOwnBody(page: Page): Page {
  return { ...page, body: Buffer.from(new Uint8Array(page.body).buffer) };
}

/** For a page that is the same for everyone, and need not go to a browser that has it. */
export function forSharing({ status, headers, body }: Page): Page {
  return {
    status,
    body,
    headers: {
      ...headers,
      etag: `"${createHash("sha1").update(body).digest("base64url")}"`,
      vary: "Accept-Encoding, Cookie, Origin, Save-Data",
    },
  };
}

export function sendPage(request: IncomingMessage, response: ServerResponse, page: Page): void {
  const { etag } = page.headers;
  if (etag && request.headers["if-none-match"]?.includes(etag)) {
    response.writeHead(304, page.headers).end();
  } else {
    response.writeHead(page.status, page.headers).end(page.body);
  }
}
