import { createReadableStreamFromReadable, type LoaderFunctionArgs } from "@remix-run/node";
import parseRange from "range-parser";
import { mediaType } from "~/lib/media";
import { Refusal } from "~/lib/refusal";
import { MEGABYTE } from "~/lib/uploads";
import { found, REFUSAL_STATUS } from "~/web/responses";
import { withStorage } from "~/workflows/media/files";

/** A player asks for "the rest" and often leaves early. Given a part, it asks for the next. */
const LONGEST_OPEN_RANGE = 2 * MEGABYTE;

export async function loader({ request, params: { name = "" } }: LoaderFunctionArgs) {
  try {
    return await serve(name, request.headers.get("Range"));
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

async function serve(name: string, rangeHeader: string | null) {
  const type = found(mediaType(name));
  const range = rangeHeader ? await rangeOf(name, rangeHeader) : undefined;
  const file = found(await withStorage((storage) => storage.get(name, range)));

  return new Response(createReadableStreamFromReadable(file.body), {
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
