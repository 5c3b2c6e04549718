// The reader's process: it does one task for `askReader`, prints the answer and ends.
import { closeDatabase, openDatabase } from "~/db/connection";
import { UnreadableFile } from "~/lib/importing/report";
import { runTask } from "./tasks";

const { database, name, input } = JSON.parse(process.argv[2] ?? "");
openDatabase(database);
try {
  console.log(JSON.stringify({ result: await runTask(name, input) }));
} catch (error) {
  if (!(error instanceof UnreadableFile)) throw error;
  console.log(JSON.stringify({ refusal: { message: error.message, line: error.line } }));
} finally {
  closeDatabase();
}
