import { createHash, randomUUID } from "node:crypto";
import { createReadStream, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { shop } from "./shop";

// Large things wait on disk, not in memory. The system's temporary folder is often memory too.

const folder = () => join(shop().config.dataDir, "scratch");

/** A new place for a file. Whoever asks for it removes the file. */
export function scratchPath(): string {
  mkdirSync(folder(), { recursive: true });
  return join(folder(), randomUUID());
}

/** For a server that is starting: whatever is there was left by one that was killed. */
export function clearScratchFiles(): void {
  rmSync(folder(), { recursive: true, force: true });
}

/** The SHA-256 of a file, read a little at a time. */
export async function digestOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}
