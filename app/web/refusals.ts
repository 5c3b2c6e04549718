import { isDiskError } from "~/lib/error-codes";
import { Refusal } from "~/lib/refusal";
import { noticeDamage } from "~/workflows/health/troubles";
import { log } from "~/workflows/shop";

/** As `refusalFor`, but anything unforeseen is thrown on. */
export function asRefusal(error: unknown): Refusal {
  const refusal = refusalFor(error);
  if (!refusal) throw error;
  return refusal;
}

/** What to tell the person whose request threw this, unless it is a fault of ours. */
export function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  noticeDamage(error);
  if (!isDiskError(error)) return undefined;

  log.error(error, "The disk is full or failing");
  return new Refusal(
    "The shop cannot save anything just now. Nothing was changed. Please try again soon.",
    {
      kind: "unavailable",
    },
  );
}
