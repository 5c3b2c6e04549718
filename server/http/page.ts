import { createHash } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import {
  brotliCompressSync,
  brotliDecompressSync,
  constants,
  gunzipSync,
  gzipSync,
} from "node:zlib";
import { LRUCache } from "lru-cache";
import Negotiator from "negotiator";

/** A text answer, compressed and ready to go out as it is. */
export interface Page {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

/** Below this, an answer fits in one packet anyway. */
const WORTH_COMPRESSING = 1024;

/** A window of 256 kB covers a page, and the default would take 4 MB for each. */
const brotli = (quality: number) => ({
  params: { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_LGWIN]: 18 },
});

export const QUICK_BROTLI = brotli(2);

/** A page that is kept is worth three times the work, which makes it a tenth smaller. */
const ENCODINGS = {
  br: {
    quick: (body: Buffer) => brotliCompressSync(body, QUICK_BROTLI),
    tight: (body: Buffer) => brotliCompressSync(body, brotli(5)),
    undo: brotliDecompressSync,
  },
  gzip: {
    quick: (body: Buffer) => gzipSync(body, { level: 3 }),
    tight: (body: Buffer) => gzipSync(body),
    undo: gunzipSync,
  },
};

type Effort = "quick" | "tight";
type Encoding = keyof typeof ENCODINGS;

/** Browsers name gzip first, but Brotli is smaller. They all send one of a few headers. */
const negotiated = new LRUCache<string, { encoding?: Encoding }>({
  max: 50,
  memoMethod(header) {
    const accepted = new Negotiator({ headers: { "accept-encoding": header } }).encodings();
    return { encoding: (["br", "gzip"] as const).find((one) => accepted.includes(one)) };
  },
});

export const encodingFor = ({ headers }: IncomingMessage) =>
  negotiated.memo(headers["accept-encoding"] ?? "").encoding;

const encodingOf = ({ headers }: Page) => headers["content-encoding"] as Encoding | undefined;

/** Told the size, zlib fills one buffer and leaves no pieces to collect. */
export function plainBody(page: Page, size: number): Buffer {
  const encoding = encodingOf(page);
  return encoding ? ENCODINGS[encoding].undo(page.body, { chunkSize: size + 1 }) : page.body;
}

/** The page with another body, compressed as its headers say. */
export function withBody(page: Page, plain: Buffer, effort: Effort = "quick"): Page {
  const encoding = encodingOf(page);
  const body = encoding ? ENCODINGS[encoding][effort](plain) : plain;
  return { status: page.status, body, headers: { ...page.headers, "content-length": body.length } };
}

export function compress(request: IncomingMessage, page: Page, effort?: Effort): Page {
  const encoding = page.body.length >= WORTH_COMPRESSING && encodingFor(request);
  const headers = { ...page.headers, ...(encoding && { "content-encoding": encoding }) };
  return withBody({ ...page, headers }, page.body, effort);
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
