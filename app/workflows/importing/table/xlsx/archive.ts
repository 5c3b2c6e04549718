import { Parser } from "saxen";
import { fromBufferPromise, type Entry } from "yauzl";
import { IMPORT_LIMITS, UnreadableFile } from "~/lib/importing/report";
import { MEGABYTE } from "~/lib/uploads";

export type Attributes = Partial<Record<string, string>>;

/** Names come without their prefixes, which differ between the programs that write workbooks. */
export interface XmlReader {
  open?(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

export type ReadPart = (path: string, reader: XmlReader) => Promise<void>;

const localName = (name: string) => name.slice(name.indexOf(":") + 1);

function parserFor({ open, text, close }: XmlReader): Parser {
  const parser = new Parser();
  parser.on("openTag", (name, written, decode) => {
    const attributes: Attributes = {};
    for (const [key, value] of Object.entries(written()))
      attributes[localName(key)] = decode(value);
    open?.(localName(name), attributes);
  });
  parser.on("text", (written, decode) => text?.(decode(written)));
  parser.on("cdata", (written) => text?.(written));
  parser.on("closeTag", (name) => close?.(localName(name)));
  return parser;
}

/**
 * A workbook is a zip of XML parts. Each is parsed as it unpacks, and fails if it passes the size
 * that it declares, so a false size gains nothing.
 */
export async function openArchive(bytes: Buffer): Promise<ReadPart> {
  const most = IMPORT_LIMITS.unpackedMegabytes;
  const zip = await fromBufferPromise(bytes);
  const parts = new Map<string, Entry>();
  let size = 0;

  for await (const entry of zip.eachEntry()) {
    if (!/\.(xml|rels)$/.test(entry.fileName)) continue;
    parts.set(entry.fileName, entry);
    size += entry.uncompressedSize;
    if (size > most * MEGABYTE) {
      throw new UnreadableFile(`That workbook unpacks to more than ${most} MB. Save it as CSV.`);
    }
  }

  return async (path, reader) => {
    const part = parts.get(path);
    if (!part) throw new Error(`The workbook has no ${path}`);
    const parser = parserFor(reader);
    const decoder = new TextDecoder();
    for await (const chunk of await zip.openReadStreamPromise(part)) {
      parser.write(decoder.decode(chunk, { stream: true }));
    }
    parser.end();
  };
}
