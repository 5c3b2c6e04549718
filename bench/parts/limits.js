import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { startMailServer } from "../../tests/support/mail-server";
import { visitor } from "../../tests/support/visitor";
import { cookieWithCart } from "../buying";
import { CASES } from "../limits/cases";
import { peakMemory } from "../process";
import { withShopOf } from "../serve";
import { AT_THE_LIMITS } from "../shops";

const TARGET = { milliseconds: 250, megabytes: 512 };
const WARM_UP = 5000;

async function startShopper(shop) {
  const cookie = await cookieWithCart(shop);
  const settings = { url: shop.url, pid: shop.pid, cookie, slugs: shop.slugs.slice(0, 500) };
  const shopper = fork("bench/shopper.js", [JSON.stringify(settings)], { execArgv: [] });

  return {
    async seenSinceLast() {
      if (!shopper.connected) throw new Error("The shopper met a page that failed");
      shopper.send("report");
      return (await once(shopper, "message"))[0];
    },
    stop: () => shopper.kill(),
  };
}

async function measure(shop, work) {
  const owner = visitor(shop);
  await owner.logIn(shop.admin);
  const shopper = await startShopper(shop);
  try {
    await sleep(WARM_UP);
    await shopper.seenSinceLast();
    const started = performance.now();
    await work(owner);
    const seconds = Number(((performance.now() - started) / 1000).toFixed(1));
    // The page that waited longest may still be on its way.
    await sleep(1000);

    const { pages, slowest, busiest, memory } = await shopper.seenSinceLast();
    const peak = Math.max(memory, peakMemory(shop));
    const met = slowest <= TARGET.milliseconds && peak < TARGET.megabytes;
    return {
      seconds,
      pages,
      "slowest page, ms": Math.round(slowest),
      "server ran, ms": Math.round(busiest),
      "server MB": peakMemory(shop),
      "with helpers, MB": peak,
      met,
    };
  } catch (error) {
    throw new Error(`The shop last said:\n${shop.output().slice(-1000)}`, { cause: error });
  } finally {
    shopper.stop();
  }
}

/** Each case has a fresh copy of the shop. `CASES=photos,recall` runs only those. */
export async function limits() {
  const mail = await startMailServer();
  const rows = {};
  for (const name of process.env.CASES?.split(",") ?? Object.keys(CASES)) {
    const { make, run } = CASES[name];
    const made = await make?.();
    const work = (shop) => measure(shop, (owner) => run({ owner, shop, mail }, made));
    rows[name] = await withShopOf(AT_THE_LIMITS, work, { env: mail.env });
  }
  await mail.stop();
  return rows;
}
