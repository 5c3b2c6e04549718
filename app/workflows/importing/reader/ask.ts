import type { ExecFileException } from "node:child_process";
import { fileURLToPath } from "node:url";
import pLimit from "p-limit";
import { db } from "~/db/connection";
import { MINUTE } from "~/lib/clock";
import { UnreadableFile } from "~/lib/importing/report";
import { runApart } from "../../run-apart";
import type { InputOf, ResultOf, TaskName } from "./tasks";

const HEAP_MEGABYTES = 200;
const PATIENCE = 4 * MINUTE;

const inTurn = pLimit(1);

function refuseIfSpent(error: ExecFileException): never {
  const isSpent = error.killed || error.stderr?.includes("heap out of memory");
  if (!isSpent) throw error;
  throw new UnreadableFile("That file holds more than can be read at once. Split it in parts.");
}

/** A process and not a thread, because a thread that runs out of memory can end the whole shop. */
async function readApart(name: TaskName, input: unknown) {
  // The build puts it beside every other chunk of the server.
  const program = fileURLToPath(new URL("import-reader.js", import.meta.url));
  const memory = [`--max-old-space-size=${HEAP_MEGABYTES}`, "--max-semi-space-size=4"];
  const task = JSON.stringify({ database: db.$client.name, name, input });

  const { stdout } = await runApart([...memory, program, task], { timeout: PATIENCE }).catch(
    refuseIfSpent,
  );

  const { result, refusal } = JSON.parse(stdout.toString());
  if (refusal) throw new UnreadableFile(refusal.message, refusal.line);
  return result;
}

/** Has an uploaded file read away from the shop, one at a time, within limits of memory and time. */
export function askReader<Name extends TaskName>(
  name: Name,
  input: InputOf<Name>,
): Promise<ResultOf<Name>> {
  // Run from its source, as in development, the shop has no reader program to start.
  return inTurn(async () =>
    import.meta.env.PROD ? readApart(name, input) : (await import("./tasks")).runTask(name, input),
  );
}
