import { join } from "node:path";
import { tryLock } from "~/db/files";
import { isAnyRunning, markInterrupted } from "~/domain/importing/records";
import { Refusal } from "~/lib/refusal";
import { shop } from "../shop";

/** The system frees the lock however a process ends, so whoever gets it knows that none is running. */
function tryImportLock(): (() => void) | undefined {
  const unlock = tryLock(join(shop().config.dataDir, "import.lock"));
  if (unlock && isAnyRunning()) markInterrupted();
  return unlock;
}

/** One import runs at a time, in the server or on the command line. */
export function lockImports(): () => void {
  const unlock = tryImportLock();
  if (!unlock)
    throw new Refusal("Another import is running. Wait for it to end.", { kind: "conflict" });
  return unlock;
}

export function noticeInterruptions(): void {
  if (isAnyRunning()) tryImportLock()?.();
}
