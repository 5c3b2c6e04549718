import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

// Work on a whole database file takes seconds, so another thread does it.

const PAGES_A_FLUSH = 1000;

/** Text rather than a file, so that it runs the same from the source and from the build. */
const WORKER = `
  const { closeSync, fdatasyncSync, openSync } = require("node:fs");
  const { parentPort, workerData } = require("node:worker_threads");
  const { library, file, queries, copyTo } = workerData;
  const client = new (require(library))(file, { fileMustExist: true });

  // Sent to the disk all at once, a copy would keep the shop's own commits waiting behind it.
  function flushAndGoOn() {
    const copy = openSync(copyTo, "r+");
    try {
      fdatasyncSync(copy);
    } finally {
      closeSync(copy);
    }
    return ${PAGES_A_FLUSH};
  }

  async function work() {
    if (!copyTo) return queries.flatMap((query) => client.prepare(query).pluck().all());
    // An open read pins one version. Without it, every sale would make the copy start again.
    client.exec("BEGIN; SELECT count(*) FROM sqlite_schema");
    return client.backup(copyTo, { progress: flushAndGoOn }).then(() => []);
  }
  work()
    .then((values) => ({ values }), ({ code, message }) => ({ failure: { code, message } }))
    .then((answer) => {
      client.close();
      parentPort.postMessage(answer);
    });
`;

type Answer = { values: unknown[] } | { failure: { code: string; message: string } };

async function offThread(file: string, task: { queries: string[] } | { copyTo: string }) {
  const library = createRequire(import.meta.url).resolve("better-sqlite3");
  const workerData = { library, file, ...task };
  const worker = new Worker(WORKER, { eval: true, workerData, execArgv: [] });
  const [answer] = (await once(worker, "message")) as [Answer];
  if ("failure" in answer) throw Object.assign(new Error(), answer.failure);
  return answer.values;
}

/** Answers with the first column of every row that the queries give. */
export const queryOffThread = (file: string, queries: string[]) => offThread(file, { queries });

/** Copies a database as it is at this moment, while others go on writing. */
export async function snapshot(file: string, copyTo: string): Promise<void> {
  await offThread(file, { copyTo });
}
