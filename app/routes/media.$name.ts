import type { LoaderFunctionArgs } from "@remix-run/node";
import parseRange from "range-parser";
import { mediaType } from "~/lib/media";
import { Refusal } from "~/lib/refusal";
import { MEGABYTE } from "~/lib/uploads";
import { bodyFrom, found, REFUSAL_STATUS } from "~/web/responses";
import { withStorage } from "~/workflows/media/files";

/** A player asks for "the rest" and often leaves early. Given a part, it asks for the next. */
const LONGEST_OPEN_RANGE = 2 * MEGABYTE;

export async function loader({ request, params: { name = "" } }: LoaderFunctionArgs) {
  try {
    return await serve(name, request);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return new Response(error.message, { status: REFUSAL_STATUS[error.kind] });
  }
}

/** The one range asked for. HTTP lets a server ignore several, or one that it cannot read. */
async function rangeOf(name: string, header: string) {
  const total = found(await withStorage((storage) => storage.sizeOf(name)));
  const ranges = /^bytes=(\d+-\d*|-\d+)$/.test(header) ? parseRange(total, header) : -2;
  if (ranges === -1) {
    throw new Response(null, { status: 416, headers: { "Content-Range": `bytes */${total}` } });
  }

  const range = ranges === -2 ? undefined : ranges[0];
  if (!range) return undefined;
  const furthest = header.endsWith("-") ? range.start + LONGEST_OPEN_RANGE - 1 : range.end;
  return { start: range.start, end: Math.min(range.end, furthest), total };
}

async function serve(name: string, request: Request) {
  const rangeHeader = request.headers.get("Range");
  const type = found(mediaType(name));
  const range = rangeHeader ? await rangeOf(name, rangeHeader) : undefined;
  const file = found(await withStorage((storage) => storage.get(name, range)));

  // Remix drops the body of an answer to HEAD without closing it.
  const isWanted = request.method !== "HEAD";
  if (!isWanted) file.body.destroy();

  return new Response(isWanted ? bodyFrom(file.body) : null, {
    status: range ? 206 : 200,
    headers: {
      "Content-Type": type,
      "Content-Length": String(file.size),
      "Cache-Control": "public, max-age=31536000, immutable",
      "Accept-Ranges": "bytes",
      ...(range && { "Content-Range": `bytes ${range.start}-${range.end}/${range.total}` }),
    },
  });
}
