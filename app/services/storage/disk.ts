import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Readable } from "node:stream";
import { StorageError, type Storage } from "./storage";

export function diskStorage(folder: string): Storage {
  const place = `the folder ${folder}`;
  const pathOf = (name: string) => join(folder, basename(name));

  function fail(error: unknown): never {
    throw new StorageError(place, error);
  }

  function failUnlessMissing(error: NodeJS.ErrnoException): undefined {
    return error.code === "ENOENT" ? undefined : fail(error);
  }

  async function describe(name: string) {
    const file = await stat(pathOf(name)).catch(failUnlessMissing);
    return file?.isFile() ? { name, size: file.size, modifiedAt: file.mtimeMs } : undefined;
  }

  async function write(name: string, content: () => Uint8Array | Readable) {
    await mkdir(folder, { recursive: true });
    // Written aside and then renamed, so that a crash never leaves half a file under the name.
    const draft = pathOf(`.${randomUUID()}`);
    try {
      await writeFile(draft, content(), { flush: true });
      await rename(draft, pathOf(name));
    } finally {
      await rm(draft, { force: true });
    }
  }

  return {
    place,
    put: (name, bytes) => write(name, () => bytes).catch(fail),
    putFile: (name, path) => write(name, () => createReadStream(path)).catch(fail),
    sizeOf: async (name) => (await describe(name))?.size,
    remove: (name) => rm(pathOf(name), { force: true }).catch(fail),

    async get(name, range) {
      const file = await describe(name);
      if (!file) return undefined;
      const size = range ? range.end - range.start + 1 : file.size;
      return { body: createReadStream(pathOf(name), range), size };
    },

    async *list(prefix = "") {
      const names = (await readdir(folder).catch(failUnlessMissing)) ?? [];
      for (const name of names.sort()) {
        const file = name.startsWith(prefix) && !name.startsWith(".") && (await describe(name));
        if (file) yield file;
      }
    },
  };
}

export async function removeDrafts(folder: string, before: number): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  for (const name of names.filter((one) => /^\.[0-9a-f-]{36}$/.test(one))) {
    const draft = await stat(join(folder, name)).catch(() => undefined);
    if (draft && draft.mtimeMs < before) await rm(join(folder, name), { force: true });
  }
}
