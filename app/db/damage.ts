import { isDamageError } from "../lib/error-codes";
import { queryOffThread } from "./off-thread";

const QUERIES = {
  quick: ["SELECT * FROM pragma_quick_check WHERE quick_check <> 'ok' LIMIT 10"],
  full: [
    "SELECT * FROM pragma_integrity_check WHERE integrity_check <> 'ok' LIMIT 10",
    `SELECT DISTINCT 'rows of ' || "table" || ' point at nothing' FROM pragma_foreign_key_check`,
  ],
};

/** What SQLite finds wrong with a database's pages, and with "full" its indexes and links too. */
export async function findDamage(file: string, depth: keyof typeof QUERIES): Promise<string[]> {
  const findings = await queryOffThread(file, QUERIES[depth]).catch((error: Error) => {
    if (isDamageError(error)) return [error.message];
    throw error;
  });
  // The first line of a finding may only name the database.
  return findings.map((finding) => String(finding).replace(/^\*.*\n/, ""));
}
