import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { S3 } from "@aws-sdk/client-s3";
import { vi } from "vitest";
import { tempFolder } from "./folders";
import { freePort } from "./server";

const KEYS = { accessKeyId: "sample-key", secretAccessKey: "sample-secret" };
const PUBLIC_BUCKET = "public-media";

/** Whether SeaweedFS is on the PATH. Use it as `describe.skipIf(!hasS3Server)`. */
export const hasS3Server = spawnSync("weed", ["version"]).status === 0;

const IDENTITIES = [
  {
    name: "shop",
    credentials: [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }],
    actions: ["Admin", "Read", "Write", "List"],
  },
  { name: "anonymous", actions: [`Read:${PUBLIC_BUCKET}`] },
];

async function spawnWeed(folder, s3Port) {
  const config = join(folder, "identities.json");
  writeFileSync(config, JSON.stringify({ identities: IDENTITIES }));
  const flags = {
    dir: folder,
    ip: "127.0.0.1",
    "ip.bind": "127.0.0.1",
    "master.telemetry": false,
    "master.peers": "none",
    "master.volumeSizeLimitMB": 64,
    "volume.max": 200,
    s3: true,
    "s3.config": config,
    "s3.port": s3Port,
    "s3.port.iceberg": 0,
  };
  for (const part of ["master", "volume", "filer", "s3"]) {
    flags[`${part}.port`] ??= await freePort();
    flags[`${part}.port.grpc`] = await freePort();
  }
  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  return spawn("weed", ["server", ...args], { cwd: folder, stdio: "ignore" });
}

/** The shop's settings for a bucket. */
export function envFor({ bucket, endpoint, accessKeyId, secretAccessKey }) {
  return {
    S3_BUCKET: bucket,
    S3_ENDPOINT: endpoint,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  };
}

export const backupEnvFor = (bucket) =>
  Object.fromEntries(
    Object.entries(envFor(bucket)).map(([name, value]) => [`BACKUP_${name}`, value]),
  );

/** A bucket at this loopback address, whatever does or does not listen there. */
export function bucketAt(endpoint, bucket = "media") {
  return { bucket, endpoint, region: "us-east-1", ...KEYS };
}

/** SeaweedFS on loopback. It takes many seconds to start, so start one for a whole file. */
export async function startS3Server() {
  const folder = tempFolder();
  const port = await freePort();
  const endpoint = `http://127.0.0.1:${port}`;
  const weed = await spawnWeed(folder, port);
  const exited = once(weed, "exit");
  const client = new S3({ endpoint, region: "us-east-1", credentials: KEYS, forcePathStyle: true });

  async function stop() {
    client.destroy();
    weed.kill("SIGKILL");
    await exited;
    rmSync(folder, { recursive: true });
  }

  /** An empty private bucket, as `s3Storage` and `envFor` take it. */
  async function newBucket(name = `shop-${randomUUID()}`) {
    await client.createBucket({ Bucket: name });
    return bucketAt(endpoint, name);
  }

  try {
    const patiently = { timeout: 60_000, interval: 250 };
    const publicBucket = await vi.waitFor(() => newBucket(PUBLIC_BUCKET), patiently);
    // A new server accepts one file and then stalls for a while. Tests begin after that.
    for (const Key of ["first", "second"]) {
      await client.putObject({ Bucket: PUBLIC_BUCKET, Key, Body: Key });
    }
    return { newBucket, publicBucket, publicUrl: `${endpoint}/${PUBLIC_BUCKET}`, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
