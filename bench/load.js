import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import autocannon from "autocannon";

export const CONNECTIONS = 10;
export const SECONDS = Number(process.env.SECONDS_EACH ?? 5);
const WARM_UP = 3;

/** A function that goes round a list. */
export function inTurn(items) {
  let turn = 0;
  return () => items[turn++ % items.length];
}

async function fire(url, { requests, next, mustHold }, duration) {
  const result = await autocannon({
    url,
    duration,
    connections: CONNECTIONS,
    requests: requests ?? [{ setupRequest: (request) => ({ ...request, ...next() }) }],
    verifyBody: (body) => body.includes(mustHold),
  });
  const wrong = result.non2xx + result.errors + result.mismatches;
  if (wrong > 0) throw new Error(`${wrong} wrong answers from ${url}, wanting "${mustHold}"`);
  return result;
}

/**
 * Loads a server with fixed `requests`, or with what `next` gives. Every answer must be a 2xx
 * that has `mustHold` in it.
 */
export async function load(url, work) {
  for (const { path, headers } of work.requests ?? [])
    await (await fetch(url + path, { headers })).text();
  await fire(url, work, WARM_UP);
  const { requests, duration, latency } = await fire(url, work, SECONDS);
  return { "per second": Math.round(requests.total / duration), "p99 ms": latency.p99 };
}

/** The same load on a bare node:http server that sends the same bytes, and the ratio of the two. */
export async function loadBesideBare(url, work) {
  const shea = await load(url, work);
  const script = fileURLToPath(new URL("bare-server.js", import.meta.url));
  const bare = spawn(process.execPath, [script, url], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [port] = await once(bare.stdout, "data");
    const { "per second": rate } = await load(`http://127.0.0.1:${Number(port)}`, work);
    return { ...shea, bare: rate, "of bare": `${Math.round((100 * shea["per second"]) / rate)}%` };
  } finally {
    bare.kill();
  }
}
