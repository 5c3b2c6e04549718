import { setTimeout as sleep } from "node:timers/promises";
import { tidyUp } from "~/domain/tidy";
import { HOUR, MINUTE } from "~/lib/clock";
import { backUpDaily } from "../backup/daily";
import { log, shop } from "../shop";

async function keepHouse(): Promise<void> {
  if (shop().config.mode === "live") await backUpDaily();
  tidyUp();
}

/**
 * Runs soon after the start and then hourly. It is apart from the job loop, where a long backup
 * would keep payments and mail waiting. Answers with a function that stops it.
 */
export function startHousekeeping(): () => Promise<void> {
  const stopping = new AbortController();
  const rest = (time: number) =>
    sleep(time, true, { signal: stopping.signal, ref: false }).catch(() => false);

  const rounds = (async () => {
    for (let wait = MINUTE; await rest(wait); wait = HOUR) {
      await keepHouse().catch((error: unknown) => log.error(error, "Housekeeping failed"));
    }
  })();

  return () => {
    stopping.abort();
    return rounds;
  };
}
