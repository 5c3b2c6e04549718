import { isUtf8 } from "node:buffer";
import { detect } from "chardet";
import iconv from "iconv-lite";
import { UnreadableFile } from "~/lib/importing/report";

const SAVE_AGAIN = "Save it as CSV UTF-8 or as .xlsx.";

const PIECE = 128 * 1024;
/** Some old programs end a file with it. */
const CTRL_Z = "\x1a";

/** How an old Excel workbook and a PDF begin. */
const OTHER_FORMATS = ["\xd0\xcf\x11\xe0", "%PDF"];

/** The detector's other answers are guesses, which on a short price list are often wrong. */
function wideEncodingOf(bytes: Buffer): string | undefined {
  const start = bytes.subarray(0, 200);
  // It knows UTF-16 only by a byte-order mark. Without one, a zero pads each Latin letter.
  const isPadded = start.filter((byte) => byte === 0).length > start.length / 4;
  return detect(start)?.match(/^UTF-(16|32)/)?.[0] ?? (isPadded ? "UTF-16" : undefined);
}

/** Reading such a file either way would garble some of its words. */
function refuseMixed(bytes: Buffer): void {
  const text = bytes.toString();
  if (!/[\u00a0-\u00ff\u1e00-\u20ff\ufeff]/.test(text)) return;
  const line = text.slice(0, text.indexOf("\uFFFD")).split("\n").length;
  throw new UnreadableFile(
    `Line ${line} is not UTF-8, as the rest of the file is. ${SAVE_AGAIN}`,
    line,
  );
}

function encodingOf(bytes: Buffer): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return wide;
  if (isUtf8(bytes)) return "UTF-8";
  refuseMixed(bytes);
  return "Windows-1252";
}

/** Decodes a little at a time, making every kind of line ending "\n". */
function* piecesOf(bytes: Buffer, encoding: string): Generator<string> {
  const decoder = iconv.getDecoder(encoding);
  const withNewlines = (text: string) => text.replace(/\r\r?\n|\r/g, "\n");
  let held = "";
  for (let start = 0; start < bytes.length; start += PIECE) {
    const text = held + decoder.write(bytes.subarray(start, start + PIECE));
    // What ends a piece may be half of a line ending.
    held = /\r*$/.exec(text.slice(-2))?.[0] || (text.endsWith(CTRL_Z) ? CTRL_Z : "");
    yield withNewlines(text.slice(0, text.length - held.length));
  }
  const end = held + (decoder.end() ?? "");
  yield withNewlines(end.endsWith(CTRL_Z) ? end.slice(0, -1) : end);
}

/** A text file's content, which `pieces` gives from the start each time it is called. */
export function decode(bytes: Buffer): { pieces: () => Iterable<string>; encoding: string } {
  const isBinary = bytes.subarray(0, 1000).includes(0) && !wideEncodingOf(bytes) && !isUtf8(bytes);
  if (isBinary || OTHER_FORMATS.includes(bytes.toString("latin1", 0, 4))) {
    throw new UnreadableFile(
      `That is not a CSV file. Old (.xls) and password-protected workbooks cannot be read. ${SAVE_AGAIN}`,
    );
  }

  const encoding = encodingOf(bytes);
  return { pieces: () => piecesOf(bytes, encoding), encoding };
}
