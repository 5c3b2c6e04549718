import { readFileSync } from "node:fs";

// What Linux says of a process.

export function peakMemory({ pid }) {
  const [, kilobytes] = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/);
  return Math.round(kilobytes / 1024);
}

/** Milliseconds of processor time so far, over all of its threads. */
export function cpuTime({ pid }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  return (Number(user) + Number(system)) * 10;
}
