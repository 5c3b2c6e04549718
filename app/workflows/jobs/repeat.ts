import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "~/lib/clock";
import { noticeDamage } from "../health/troubles";
import { log } from "../shop";

/** Resolves once the work in hand is over. */
export type Stop = () => Promise<void>;

/** So that a full disk does not also flood the log. */
const REST_AFTER_FAILURE = 10 * SECOND;

/** Does work again and again, resting `every` so long between rounds. A failure is logged. */
export function repeat(
  what: string,
  { every, after = 0 }: { every: number; after?: number },
  work: (signal: AbortSignal) => void | Promise<void>,
): Stop {
  const stopping = new AbortController();
  const { signal } = stopping;
  const rest = (time: number) => sleep(time, true, { signal, ref: false }).catch(() => false);

  async function rounds(): Promise<void> {
    for (let wait = after; await rest(wait);) {
      try {
        await work(signal);
        wait = every;
      } catch (error) {
        log.error(error, `${what} failed`);
        noticeDamage(error);
        wait = Math.max(every, REST_AFTER_FAILURE);
      }
    }
  }

  const ended = rounds();
  return () => {
    stopping.abort();
    return ended;
  };
}

export function stopAll(stops: Stop[]): Stop {
  return async () => void (await Promise.all(stops.map((stop) => stop())));
}
