import { Refusal } from "~/lib/refusal";
import { log } from "~/workflows/shop";

const DISK_TROUBLE = /^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT|EFBIG)/;

function isDiskTrouble(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ("code" in error && DISK_TROUBLE.test(String(error.code))) || isDiskTrouble(error.cause);
}

/** As `refusalFor`, but anything unforeseen is thrown on. */
export function asRefusal(error: unknown): Refusal {
  const refusal = refusalFor(error);
  if (!refusal) throw error;
  return refusal;
}

/** What to tell the person whose request threw this, unless it is a fault of ours. */
export function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (!isDiskTrouble(error)) return undefined;

  log.error(error, "The disk is full or failing");
  return new Refusal(
    "The shop cannot save anything just now. Nothing was changed. Please try again soon.",
    {
      kind: "unavailable",
    },
  );
}
