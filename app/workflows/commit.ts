import { db, transaction } from "~/db/connection";

/** Does its work, and answers with how to tell its caller once that is on the disk. */
interface Command {
  attempt: () => () => void;
  fail: (error: unknown) => void;
}

const waiting: Command[] = [];

function commit(): void {
  const commands = waiting.splice(0);
  try {
    for (const tell of transaction(() => commands.map(({ attempt }) => attempt()))) tell();
  } catch (error) {
    for (const { fail } of commands) fail(error);
  }
}

/**
 * Runs a command in one commit with the others that are waiting, since most of a small write's time
 * is the wait for the disk. Each is still stored whole or not at all, and is answered only once it is.
 */
export function inNextCommit<Result>(work: () => Result): Promise<Result> {
  return new Promise((resolve, reject) => {
    function attempt() {
      try {
        const result = transaction(work);
        return () => resolve(result);
      } catch (error) {
        // A failing disk can make SQLite undo the others too.
        if (!db.$client.inTransaction) throw error;
        return () => reject(error);
      }
    }
    if (waiting.push({ attempt, fail: reject }) === 1) setImmediate(commit);
  });
}
