import { rmSync } from "node:fs";
import { onTestFinished } from "vitest";
import { tempFolder } from "./folders";

/** An empty folder that goes when the test ends. */
export function scratchFolder() {
  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
