import autocannon from "autocannon";
import { cpuTime } from "./process";

export const CONNECTIONS = 10;
const ROUNDS = Number(process.env.ROUNDS ?? 5);
const SECONDS_A_ROUND = 2;
/** V8 is still compiling for about this long. */
const WARM_UP = Number(process.env.WARM_UP ?? 10);

/** A function that goes round a list. */
export function inTurn(items) {
  let turn = 0;
  return () => items[turn++ % items.length];
}

// A load is a server's `pid`, and a `run(seconds)` that answers with `{ count, seconds, p99 }`.

/** Sends what `next` gives. Every answer must be a 2xx that has `mustHold` in it. */
export function checkedLoad({ url, pid }, { next, mustHold }) {
  async function run(duration) {
    const result = await autocannon({
      url,
      duration,
      connections: CONNECTIONS,
      requests: [{ setupRequest: (request) => ({ ...request, ...next() }) }],
      verifyBody: (body) => body.includes(mustHold),
    });
    const wrong = result.non2xx + result.errors + result.mismatches;
    if (wrong > 0) throw new Error(`${wrong} wrong answers from ${url}, wanting "${mustHold}"`);
    return { count: result.requests.total, seconds: result.duration, p99: result.latency.p99 };
  }
  return { pid, run };
}

/** The client shares the machine and can be the limit, so the server's own effort is given too. */
function figures(rounds) {
  const total = (name) => rounds.reduce((sum, round) => sum + round[name], 0);
  return {
    "per second": Math.round(total("count") / total("seconds")),
    "worst p99 ms": Math.round(Math.max(...rounds.map(({ p99 }) => p99))),
    "CPU µs each": Math.round((total("cpu") * 1000) / total("count")),
    busy: `${Math.round(total("cpu") / total("seconds") / 10)}%`,
  };
}

/** Each load's figures. They take short turns, since a shared machine's speed drifts. */
export async function measure(loads) {
  for (const load of loads) await load.run(WARM_UP);
  const rounds = loads.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, load] of loads.entries()) {
      const before = cpuTime(load);
      const result = await load.run(SECONDS_A_ROUND);
      rounds[index].push({ ...result, cpu: cpuTime(load) - before });
    }
  }
  return rounds.map(figures);
}

/** One row, from this checkout's figures and those of any commit beside it. */
export function compared([ours, theirs]) {
  if (!theirs) return ours;
  const times = Number((ours["per second"] / theirs["per second"]).toFixed(2));
  return { ...ours, beside: theirs["per second"], times };
}
