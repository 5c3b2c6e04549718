import { once } from "node:events";
import type { Readable } from "node:stream";
import busboy from "busboy";
import { MEGABYTE } from "~/lib/uploads";

/** What one request may send in all, which is also the most that it can hold in memory. */
const BODY_LIMIT = 128 * MEGABYTE;
const FIELD_LIMIT = 256 * 1024;
const MOST_PARTS = 1000;

export interface ReceivedFile {
  field: string;
  name: string;
  /** Null when the file passed its limit: the rest of it was read and thrown away. */
  bytes: Buffer | null;
}

const tooLarge = () =>
  new Response("That is more than the shop can take at once.", { status: 413 });
const unreadable = () => new Response("That form could not be read.", { status: 400 });

function collect(stream: Readable, limit: number, done: (bytes: Buffer | null) => void): void {
  let chunks: Buffer[] = [];
  let size = 0;
  stream.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size > limit) chunks = [];
    else chunks.push(chunk);
  });
  stream.on("end", () => {
    // A picker that was left alone sends an empty part.
    if (size > 0) done(size > limit ? null : Buffer.concat(chunks));
  });
  // The parser reports the same error.
  stream.on("error", () => undefined);
}

/** Not a pipe, which would close the connection on a refusal before the person could read it. */
async function feed(request: Request, parser: busboy.Busboy): Promise<void> {
  const reader = request.body?.getReader();
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    if (size > BODY_LIMIT) throw tooLarge();
    if (parser.destroyed) return;
    parser.write(part.value);
  }
  parser.end();
}

/**
 * Reads a multipart body, holding each file to its field's limit as it arrives. A file that is
 * too large does not end the reading, so the fields after it are kept. Throws a 400 or a 413.
 */
export async function readMultipart(
  request: Request,
  limitFor: (field: string) => number,
): Promise<{ form: FormData; files: ReceivedFile[] }> {
  if (Number(request.headers.get("Content-Length")) > BODY_LIMIT) throw tooLarge();
  const form = new FormData();
  const files: ReceivedFile[] = [];

  try {
    const parser = busboy({
      headers: { "content-type": request.headers.get("Content-Type") ?? "" },
      defParamCharset: "utf8",
      limits: { fieldSize: FIELD_LIMIT, parts: MOST_PARTS },
    });
    parser.on("field", (name = "", value) => form.append(name, value));
    parser.on("file", (field = "", stream, { filename: name = "" }) =>
      collect(stream, limitFor(field), (bytes) => files.push({ field, name, bytes })),
    );
    parser.on("partsLimit", () => parser.destroy(new Error("Too many parts")));
    // `once` stops listening after the first error, and a broken body can cause several.
    parser.on("error", () => undefined);
    await Promise.all([once(parser, "close"), feed(request, parser)]);
  } catch (error) {
    throw error instanceof Response ? error : unreadable();
  }
  return { form, files };
}
