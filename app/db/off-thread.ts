import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

/** Text rather than a file, so that it runs the same from the source and from the build. */
const WORKER = `
  const { parentPort, workerData: { library, file, queries } } = require("node:worker_threads");
  const client = new (require(library))(file, { fileMustExist: true });
  let answer;
  try {
    answer = { values: queries.flatMap((query) => client.prepare(query).pluck().all()) };
  } catch ({ code, message }) {
    answer = { failure: { code, message } };
  }
  client.close();
  parentPort.postMessage(answer);
`;

type Answer = { values: unknown[] } | { failure: { code: string; message: string } };

/** For queries that go through a whole file, which takes seconds. Answers with their first column. */
export async function queryOffThread(file: string, queries: string[]): Promise<unknown[]> {
  const library = createRequire(import.meta.url).resolve("better-sqlite3");
  const workerData = { library, file, queries };
  const worker = new Worker(WORKER, { eval: true, workerData, execArgv: [] });
  const [answer] = (await once(worker, "message")) as [Answer];
  if ("failure" in answer) throw Object.assign(new Error(), answer.failure);
  return answer.values;
}
