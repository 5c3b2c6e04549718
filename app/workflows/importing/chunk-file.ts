// Reading a file takes a third of an import's time, so its preview keeps the chunks for the import.
// They wait on disk as JSON, one to a line, under a line that says what they were worked out from.
import { createReadStream, existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { listCategories } from "~/domain/catalogue/categories";
import { catalogueEdition } from "~/domain/catalogue/listing/memory";
import type { Mapping } from "~/lib/importing/fields";
import type { Prepared } from "./prepare";

/** All that the chunks depend on, but for the file itself. */
export const basisOf = (mapping: Mapping | null = null) =>
  JSON.stringify({ mapping, edition: catalogueEdition(), categories: listCategories() });

export async function writeChunks(path: string, basis: string, prepared: Prepared): Promise<void> {
  const { total, report, chunks } = prepared;
  async function* lines() {
    yield `${JSON.stringify({ basis, total, report })}\n`;
    for await (const chunk of chunks) yield `${JSON.stringify(chunk)}\n`;
  }
  // Left to the system, it would go to the disk in mid-import, ahead of a chunk's commit.
  await writeFile(path, lines(), { flush: true });
}

/** Not `readline`, which reads a thousand lines ahead of a slow taker. */
async function* valuesIn(path: string) {
  let rest = "";
  for await (const text of createReadStream(path, "utf8")) {
    const lines = `${rest}${text}`.split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

export async function readChunks(path: string): Promise<Prepared> {
  const values = valuesIn(path);
  const { total, report } = (await values.next()).value;
  return { total, report, chunks: values };
}

/** False once the products, the categories or the choice of columns have changed. */
export async function areChunksCurrent(path: string, mapping?: Mapping | null): Promise<boolean> {
  if (!existsSync(path)) return false;
  for await (const { basis } of valuesIn(path)) return basis === basisOf(mapping);
  return false;
}
