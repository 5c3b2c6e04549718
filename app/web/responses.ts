import { Readable } from "node:stream";
import { redirect } from "@remix-run/node";
import type { RefusalKind } from "~/lib/refusal";

export const REFUSAL_STATUS: Record<RefusalKind, number> = {
  invalid: 400,
  unauthenticated: 401,
  missing: 404,
  conflict: 409,
  throttled: 429,
  unavailable: 503,
};

/** The redirect that ends an action, after which a reload sends nothing again. */
export function seeOther(to: string, headers?: HeadersInit) {
  return redirect(to, { status: 303, headers });
}

/**
 * A response's body that reads its source only as it is taken. Remix's own adapter ends the process
 * with an unheard error when a visitor leaves partway.
 */
export function bodyFrom(source: Readable): ReadableStream<Uint8Array> {
  const chunks = source[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: () => void source.destroy(),
  });
}

const FILE_TYPES = { csv: "text/csv", json: "application/json" };

/** Text for the browser to save as a file. Given in pieces, it is made only as fast as it is taken. */
export function download(
  name: string,
  type: keyof typeof FILE_TYPES,
  text: string | AsyncIterable<string>,
): Response {
  const body = bodyFrom(Readable.from(text, { objectMode: false }));
  return new Response(body, {
    headers: {
      "Content-Type": `${FILE_TYPES[type]}; charset=utf-8`,
      "Content-Disposition": `attachment; filename="${name}.${type}"`,
      "Cache-Control": "private, no-store",
    },
  });
}

export function notFound(message = ""): Response {
  return new Response(message, { status: 404 });
}

/** The value, or the 404 page. */
export function found<Value>(value: Value | null | undefined, message?: string): Value {
  if (value === null || value === undefined) throw notFound(message);
  return value;
}

/** The page that a request is for, without the parameter that Remix adds to its own fetches. */
export function pathOf(request: Request): string {
  const url = new URL(request.url);
  url.searchParams.delete("_data");
  return url.pathname + url.search;
}
