import { randomBytes } from "node:crypto";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  writeFileSync,
} from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MEGABYTE } from "~/lib/uploads";
import { s3Storage } from "~/services/storage/s3";
import { bucketAt, envFor } from "../../support/s3";
import { startLiveShop } from "../../support/server";

const NAME = `${"a".repeat(24)}.mp4`;
const VIDEO = randomBytes(50 * MEGABYTE);
const PATIENCE = 500;

/** A bucket of one video, which counts what it is asked for. Past `silentFrom` it sends nothing. */
async function startBucket({ silentFrom = Infinity } = {}) {
  const bucket = { asked: 0, answering: 0 };
  const server = createServer(({ headers }, response) => {
    const [start, wanted] = headers.range?.match(/\d+/g).map(Number) ?? [0, Infinity];
    const part = VIDEO.subarray(start, wanted + 1);
    bucket.asked += part.length;
    bucket.answering += 1;
    response.on("close", () => (bucket.answering -= 1));
    response.writeHead(206, {
      "Content-Length": part.length,
      "Content-Range": `bytes ${start}-${start + part.length - 1}/${VIDEO.length}`,
    });
    if (start + part.length <= silentFrom) response.end(part);
    else response.write(VIDEO.subarray(start, silentFrom));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(bucket, { settings: bucketAt(`http://127.0.0.1:${server.address().port}`) });
}

async function stalledViewer(env, prepare = () => undefined) {
  const shop = await startLiveShop({ env });
  onTestFinished(shop.stop);
  prepare(shop);
  const [viewer] = await once(get(`${shop.url}/media/${NAME}`, { agent: false }), "response");
  onTestFinished(() => viewer.destroy());
  // Time in which a shop without back-pressure would read it all.
  await sleep(1000);
  return { shop, viewer };
}

async function expectUntroubled(shop) {
  expect((await fetch(`${shop.url}/healthz`)).status).toBe(200);
  expect(shop.output()).not.toContain("cut short");
}

describe("from a bucket", () => {
  test("a stalled viewer is fetched only what their connection holds, then gets the rest", async () => {
    const bucket = await startBucket();
    const { viewer } = await stalledViewer(envFor(bucket.settings));
    expect(bucket.asked).toBeLessThan(VIDEO.length / 2);
    expect(VIDEO.equals(await buffer(viewer))).toBe(true);
  });

  test("a viewer who leaves holds no connection, and the rest is never fetched", async () => {
    const bucket = await startBucket();
    const { shop, viewer } = await stalledViewer(envFor(bucket.settings));
    viewer.destroy();
    await sleep(500);
    await vi.waitFor(() => expect(bucket.answering).toBe(0));
    expect(bucket.asked).toBeLessThan(VIDEO.length / 2);
    await expectUntroubled(shop);
  });

  test("readers may pause for longer than the time-out, and outnumber the connections", async () => {
    const storage = s3Storage((await startBucket()).settings, PATIENCE);
    const range = { start: 7, end: 3 * MEGABYTE };
    const files = [];
    while (files.length < 60) files.push(await storage.get(NAME, range));
    await sleep(2 * PATIENCE);

    expect(VIDEO.subarray(7, range.end + 1).equals(await buffer(files[0].body))).toBe(true);
  });

  test("one that goes silent partway times out, also after a full garbage collection", async () => {
    const bucket = await startBucket({ silentFrom: 1.5 * MEGABYTE });
    const { body } = await s3Storage(bucket.settings, PATIENCE).get(NAME);
    setFlagsFromString("--expose-gc");
    const collecting = setInterval(runInNewContext("gc"), PATIENCE / 3);
    onTestFinished(() => clearInterval(collecting));

    await expect(buffer(body)).rejects.toThrow(/Cannot use the bucket media: .*timed out/);
    await vi.waitFor(() => expect(bucket.answering).toBe(0));
  });
});

describe.skipIf(!existsSync("/proc/self/fdinfo"))("from disk", () => {
  function addVideo({ dataDir }) {
    mkdirSync(join(dataDir, "media"), { recursive: true });
    writeFileSync(join(dataDir, "media", NAME), VIDEO);
  }

  /** How far the server has read, for each time that it has the video open. */
  const positionsIn = ({ pid }) =>
    readdirSync(`/proc/${pid}/fd`)
      .filter((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`).endsWith(NAME))
      .map((fd) => parseInt(readFileSync(`/proc/${pid}/fdinfo/${fd}`, "utf8").slice(4)));

  test("a stalled viewer is read only what their connection holds, then gets the rest", async () => {
    const { shop, viewer } = await stalledViewer({}, addVideo);
    expect(positionsIn(shop)[0]).toBeLessThan(VIDEO.length / 2);
    expect(VIDEO.equals(await buffer(viewer))).toBe(true);
  });

  test("the file is closed when a viewer leaves, or asks only for its size", async () => {
    const { shop, viewer } = await stalledViewer({}, addVideo);
    const { headers } = await fetch(`${shop.url}/media/${NAME}`, { method: "HEAD" });
    expect(headers.get("Content-Length")).toBe(String(VIDEO.length));
    viewer.destroy();
    await vi.waitFor(() => expect(positionsIn(shop)).toEqual([]), 10_000);
    await expectUntroubled(shop);
  });
});
