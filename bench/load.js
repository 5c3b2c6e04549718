import autocannon from "autocannon";
import { cpuTime } from "./process";

export const CONNECTIONS = 10;
export const SECONDS = Number(process.env.SECONDS_EACH ?? 5);
/** V8 is still compiling for about this long. */
export const WARM_UP = Number(process.env.WARM_UP ?? 10);

/** A function that goes round a list. */
export function inTurn(items) {
  let turn = 0;
  return () => items[turn++ % items.length];
}

async function fire(url, { next, mustHold }, duration) {
  const result = await autocannon({
    url,
    duration,
    connections: CONNECTIONS,
    requests: [{ setupRequest: (request) => ({ ...request, ...next() }) }],
    verifyBody: (body) => body.includes(mustHold),
  });
  const wrong = result.non2xx + result.errors + result.mismatches;
  if (wrong > 0) throw new Error(`${wrong} wrong answers from ${url}, wanting "${mustHold}"`);
  return result;
}

/** Loads a server with what `next` gives. Every answer must be a 2xx that has `mustHold` in it. */
export async function load(server, work) {
  const { url } = server;
  await fire(url, work, WARM_UP);
  const before = cpuTime(server);
  const { requests, duration, latency } = await fire(url, work, SECONDS);
  return figures(requests.total, duration, latency.p99, cpuTime(server) - before);
}

/** The client shares the machine and can be the limit, so the server's own effort is given too. */
export function figures(count, seconds, p99, cpu) {
  return {
    "per second": Math.round(count / seconds),
    "p99 ms": Math.round(p99),
    "CPU µs each": Math.round((cpu * 1000) / count),
  };
}
