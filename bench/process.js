import { readFileSync } from "node:fs";

// What Linux says of a process.

export const peakMemory = ({ pid }) => Math.round(kilobytesOf(pid, "VmHWM") / 1024);

/** Milliseconds of processor time so far, over all of its threads. */
export function cpuTime({ pid }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  return (Number(user) + Number(system)) * 10;
}

function kilobytesOf(pid, figure) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Number(status.match(`${figure}:\\s+(\\d+)`)?.[1] ?? 0);
}

/** Node's own program is in memory once, so only what a child adds to that is counted. */
function addedBy(child, parent) {
  try {
    // Until it starts its own program, a new child is shown with all of its parent's memory.
    const commandOf = (pid) => readFileSync(`/proc/${pid}/cmdline`, "utf8");
    return commandOf(child) === commandOf(parent) ? 0 : kilobytesOf(child, "RssAnon");
  } catch (error) {
    if (error.code === "ENOENT" || error.code === "ESRCH") return 0;
    throw error;
  }
}

/** Megabytes in use now, by the process and by those that it has started. */
export function memoryWithChildren({ pid }) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  const added = children.reduce((sum, child) => sum + addedBy(child, pid), 0);
  return Math.round((kilobytesOf(pid, "VmRSS") + added) / 1024);
}

/** Milliseconds for which its main thread has run so far. Other programs' load adds nothing. */
export const mainThreadTime = ({ pid }) =>
  parseInt(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, "utf8")) / 1e6;
