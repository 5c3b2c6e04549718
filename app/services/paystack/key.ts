import { z } from "zod";
import { call, type Connection } from "./transport";

/** Asks about a payment that does not exist, which a good key is told. Answers with what is wrong. */
export async function checkKey(connection: Connection): Promise<string | undefined> {
  const answer = await call(connection, "/transaction/verify/shea-key-check", z.unknown());
  if (answer.outcome === "ok") return undefined;
  if (answer.outcome === "unknown") return answer.reason;
  return /not found/i.test(answer.reason) ? undefined : `Paystack says: ${answer.reason}`;
}
