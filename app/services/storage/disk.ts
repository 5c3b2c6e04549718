import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Storage } from "./storage";

export function diskStorage(folder: string): Storage {
  const pathOf = (name: string) => join(folder, basename(name));

  return {
    async put(name, bytes) {
      await mkdir(folder, { recursive: true });
      // Written aside and then renamed, so that a crash never leaves half a file under the name.
      const draft = pathOf(`.${randomUUID()}`);
      try {
        await writeFile(draft, bytes, { flush: true });
        await rename(draft, pathOf(name));
      } finally {
        await rm(draft, { force: true });
      }
    },

    async get(name) {
      const file = await stat(pathOf(name)).catch(() => undefined);
      return file?.isFile() ? { body: createReadStream(pathOf(name)), size: file.size } : undefined;
    },
  };
}
