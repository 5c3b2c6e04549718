import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { StorageError, type Storage } from "./storage";

/** Writes a small file, reads it back and removes it. Throws a `StorageError` that says why not. */
export async function checkStorage(storage: Storage): Promise<void> {
  const name = `check-${randomUUID()}.txt`;
  await storage.put(name, Buffer.from(name), "text/plain");
  const file = await storage.get(name);
  const readBack = file && (await text(file.body));
  await storage.remove(name);
  if (readBack !== name) throw new StorageError(storage.place, "a file did not read back");
}
