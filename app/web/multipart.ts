import { once, setMaxListeners } from "node:events";
import { addAbortSignal } from "node:stream";
import busboy from "busboy";
import { fieldChecker, FORM_LIMITS, tooManyFields } from "~/lib/form-limits";
import { fieldText } from "~/lib/invisible-marks";
import { MEGABYTE } from "~/lib/uploads";
import { tooLarge, unreadableForm } from "./body";
import { discardFiles, saveFile, type ReceivedFile } from "./received-files";

/** What one request may send in all. Its files wait on disk. */
const BODY_LIMIT = 128 * MEGABYTE;

export const isMultipart = (request: Request) =>
  /^multipart\/form-data/i.test(request.headers.get("Content-Type") ?? "");

/** Not a pipe, which would close the connection on a refusal before the person could read it. */
async function feed(request: Request, parser: busboy.Busboy, limit: number): Promise<void> {
  const reader = request.body?.getReader();
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    if (size > limit) throw tooLarge();
    if (parser.destroyed) return;
    const { value } = part;
    await new Promise((taken) => parser.write(value, taken));
  }
  parser.end();
}

/**
 * Reads a multipart body, holding each file to its field's limit as it arrives. A file that is
 * too large does not end the reading, so the fields after it are kept. Throws a 400 or a 413.
 * To take files, call `withMultipart`, which removes them afterwards.
 */
export async function readMultipart(
  request: Request,
  limitFor: (field: string) => number,
  bodyLimit = BODY_LIMIT,
): Promise<{ form: FormData; files: ReceivedFile[] }> {
  if (Number(request.headers.get("Content-Length")) > bodyLimit) throw tooLarge();
  const form = new FormData();
  const files: Promise<ReceivedFile | undefined>[] = [];
  const received = async () => (await Promise.all(files)).flatMap((file) => file ?? []);
  const failed = new AbortController();
  setMaxListeners(0, failed.signal);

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
      form.append(name, fieldText(name, value));
    });
    parser.on("file", (field = "", stream, { filename: name = "" }) => {
      files.push(saveFile(addAbortSignal(failed.signal, stream), { field, name }, limitFor(field)));
      admit(field);
    });
    parser.on("partsLimit", () => parser.destroy(tooManyFields()));
    // `once` stops listening after the first error, and a broken body can cause several.
    parser.on("error", () => undefined);
    await Promise.all([once(parser, "close"), feed(request, parser, bodyLimit)]);
  } catch (error) {
    failed.abort();
    await discardFiles(await received());
    throw unreadableForm(error);
  }
  return { form, files: await received() };
}

export async function withMultipart<Result>(
  request: Request,
  limitFor: (field: string) => number,
  work: (files: ReceivedFile[], form: FormData) => Promise<Result>,
): Promise<Result> {
  const { form, files } = await readMultipart(request, limitFor);
  try {
    return await work(files, form);
  } finally {
    await discardFiles(files);
  }
}
