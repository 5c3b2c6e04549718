// Cached pages are answered faster than a load generator in Node can ask for them.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { tempFolder } from "../tests/support/folders";
import { CONNECTIONS } from "./load";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

async function check(url, { path, cookie = "", mustHold }) {
  const answer = await fetch(url + path, { headers: { cookie, "Accept-Encoding": "gzip, br" } });
  if (answer.ok && (await answer.text()).includes(mustHold)) return;
  throw new Error(`${path} was answered without "${mustHold}"`);
}

async function fire(url, requests, seconds) {
  const folder = tempFolder();
  const lines = requests.map(({ path, cookie = "" }) => `${path}\t${cookie}`);
  writeFileSync(`${folder}/requests`, lines.join("\n"));
  const options = ["-t1", `-c${CONNECTIONS}`, `-d${seconds}`, `--script=${beside("wrk.lua")}`];
  const running = promisify(execFile)("wrk", [...options, url, "--", `${folder}/requests`]);

  // wrk sees only statuses, so some answers are read in full while it runs.
  for (let turn = 0; turn < seconds * 4; turn++) {
    await Promise.all([check(url, requests[(turn * 97) % requests.length]), sleep(200)]);
  }
  const { stdout } = await running;
  rmSync(folder, { recursive: true });

  const [count, duration, p99, wrong] = stdout.trim().split("\n").at(-1).split("\t").map(Number);
  if (wrong > 0) throw new Error(`${wrong} wrong answers from ${url}`);
  return { count, seconds: duration, p99 };
}

/** Asks for each of `requests` in turn, compressed. Each has a `path`, `mustHold` and any `cookie`. */
export async function wrkLoad({ url, pid }, requests) {
  const distinct = new Map(requests.map((request) => [request.path, request]));
  for (const request of distinct.values()) await check(url, request);
  return { pid, run: (seconds) => fire(url, requests, seconds) };
}

/** A bare node:http server that sends the shop's compressed bytes. */
export async function startBareServer(shop) {
  const bare = spawn(process.execPath, [beside("bare-server.js"), shop.url], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [port] = await once(bare.stdout, "data");
  return { url: `http://127.0.0.1:${Number(port)}`, pid: bare.pid, stop: () => bare.kill() };
}
