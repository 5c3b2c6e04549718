import { execFile, type ExecFileOptions } from "node:child_process";
import { constants, setPriority } from "node:os";
import { promisify } from "node:util";

/** Runs Node with these arguments, behind the shop in the queue for a core. */
export function runApart(args: string[], options: ExecFileOptions) {
  const running = promisify(execFile)(process.execPath, args, {
    ...options,
    encoding: "buffer",
    maxBuffer: Infinity,
  });
  const { pid } = running.child;
  if (pid) setPriority(pid, constants.priority.PRIORITY_LOW);
  return running;
}
