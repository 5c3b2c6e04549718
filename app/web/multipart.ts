import { once } from "node:events";
import type { Readable } from "node:stream";
import busboy from "busboy";
import { fieldChecker, FORM_LIMITS, tooManyFields } from "~/lib/form-limits";
import { MEGABYTE } from "~/lib/uploads";
import { tooLarge, unreadableForm } from "./body";

/** What one request may send in all, which is also the most that it can hold in memory. */
const BODY_LIMIT = 128 * MEGABYTE;

export interface ReceivedFile {
  field: string;
  name: string;
  /** Null when the file passed its limit: the rest of it was read and thrown away. */
  bytes: Buffer | null;
}

export const isMultipart = (request: Request) =>
  /^multipart\/form-data/i.test(request.headers.get("Content-Type") ?? "");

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
async function feed(request: Request, parser: busboy.Busboy, limit: number): Promise<void> {
  const reader = request.body?.getReader();
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    if (size > limit) throw tooLarge();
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
  bodyLimit = BODY_LIMIT,
): Promise<{ form: FormData; files: ReceivedFile[] }> {
  if (Number(request.headers.get("Content-Length")) > bodyLimit) throw tooLarge();
  const form = new FormData();
  const files: ReceivedFile[] = [];

  const checkField = fieldChecker();
  let textSize = 0;

  function check(name: string, text = ""): void {
    checkField(name);
    textSize += Buffer.byteLength(text);
    if (textSize > FORM_LIMITS.bytes) throw tooLarge();
  }

  try {
    const parser = busboy({
      headers: { "content-type": request.headers.get("Content-Type") ?? "" },
      defParamCharset: "utf8",
      // One more of each than is allowed, which is how passing a limit shows.
      limits: { fieldSize: FORM_LIMITS.bytes + 1, parts: FORM_LIMITS.fields + 2 },
    });
    // What a listener threw would reach no one, and end the process.
    const admit = (name: string, text?: string) => {
      try {
        check(name, text);
      } catch (error) {
        parser.destroy(error as Error);
      }
    };
    parser.on("field", (name = "", value) => {
      admit(name, value);
      form.append(name, value);
    });
    parser.on("file", (field = "", stream, { filename: name = "" }) => {
      collect(stream, limitFor(field), (bytes) => files.push({ field, name, bytes }));
      admit(field);
    });
    parser.on("partsLimit", () => parser.destroy(tooManyFields()));
    // `once` stops listening after the first error, and a broken body can cause several.
    parser.on("error", () => undefined);
    await Promise.all([once(parser, "close"), feed(request, parser, bodyLimit)]);
  } catch (error) {
    throw unreadableForm(error);
  }
  return { form, files };
}
