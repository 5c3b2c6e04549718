import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { HOUR, SECOND } from "~/lib/clock";
import { log } from "./log";
import type { Bucket } from "./storage/s3";

/** A database, and where in a bucket Litestream keeps its copy. */
export interface Replica {
  database: string;
  bucket: Bucket;
  path: string;
  /** For Litestream's own files. */
  folder: string;
}

const CONFIG = ["-config", "litestream.yml", "-no-expand-env"];
/** Named from its folder, since a socket's whole path may have only about 100 characters. */
const SOCKET = "litestream.sock";

/** Ends Litestream when our end of its input closes, as it does however this process dies. */
const TIED_TO_US = 'exec 3<&0; (read _ <&3; kill $$) >/dev/null 2>&1 & exec litestream "$@"';

/** The caller makes them, between runs. A million pages is the nearest that it has to never. */
const NO_CHECKPOINTS = {
  "checkpoint-interval": "0s",
  "min-checkpoint-page-count": 1_000_000,
  "truncate-page-n": 1_000_000,
};

/** Its files are named by the changes that they hold. Without the first, the rest are no use. */
export const isFirstOfReplica = (name: string) => /\/0{15}1-[0-9a-f]+\.ltx$/.test(name);

function failure(output: string): Error {
  const isSilence = !output.trim() || /deadline exceeded|timeout/i.test(output);
  const words = /error="(.*)"/.exec(output)?.[1] ?? output.trim();
  return new Error(isSilence ? "The bucket did not answer in time" : `Litestream: ${words}`);
}

export const hasLitestream = () => spawnSync("litestream", ["version"]).status === 0;

/** Writes the settings, and answers with how to run Litestream on them. The keys stay off the disk. */
function prepare({ database, bucket, path, folder }: Replica) {
  const { endpoint, region, accessKeyId, secretAccessKey } = bucket;
  const replica = {
    type: "s3",
    bucket: bucket.bucket,
    path,
    endpoint,
    region,
    "force-path-style": true,
  };
  const settings = {
    logging: { level: "error", stderr: true },
    socket: { enabled: true, path: SOCKET },
    "shutdown-sync-timeout": "10s",
    dbs: [
      { path: resolve(database), "meta-path": resolve(folder, "meta"), ...NO_CHECKPOINTS, replica },
    ],
  };
  mkdirSync(folder, { recursive: true });
  // JSON is YAML too.
  writeFileSync(join(folder, "litestream.yml"), JSON.stringify(settings));

  const { PATH, NODE_ENV, SSL_CERT_FILE, SSL_CERT_DIR } = process.env;
  const keys = { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey };
  const env = {
    PATH,
    NODE_ENV,
    SSL_CERT_FILE,
    SSL_CERT_DIR,
    ...keys,
    AWS_EC2_METADATA_DISABLED: "true",
  };
  return { cwd: folder, env };
}

type Options = ReturnType<typeof prepare> & { timeout: number; signal?: AbortSignal };

async function run(args: string[], options: Options): Promise<void> {
  await promisify(execFile)("litestream", args, options).catch(
    ({ stdout = "", stderr = "" }: { stdout?: string; stderr?: string }) => {
      throw failure(stderr + stdout);
    },
  );
}

export type Litestream = ReturnType<typeof startLitestream>;

/** Copies every change to the bucket, about once a second, until it is stopped. */
export function startLitestream(replica: Replica) {
  const options = prepare(replica);
  const args = ["-c", TIED_TO_US, "sh", "replicate", ...CONFIG];
  const child = spawn("/bin/sh", args, { ...options, stdio: ["pipe", "ignore", "pipe"] });
  let [isRunning, lastWords] = [true, "it stopped"];

  createInterface(child.stderr).on("line", (line) => {
    lastWords = line;
    log.warn({ line }, "Litestream reports a fault");
  });
  const ended = once(child, "close")
    .catch(() => undefined)
    .finally(() => (isRunning = false));

  return {
    isRunning: () => isRunning,

    /** Resolves once the bucket holds all that was written before the call. */
    async catchUp(signal: AbortSignal): Promise<void> {
      const isListening = () => existsSync(join(replica.folder, SOCKET));
      for (let tries = 0; isRunning && !isListening() && tries < 100; tries += 1) await sleep(100);
      if (!isRunning) throw failure(lastWords);

      const sync = [
        "sync",
        "-wait",
        "-timeout",
        "50",
        "-socket",
        SOCKET,
        resolve(replica.database),
      ];
      await run(sync, { ...options, signal, timeout: 60 * SECOND });
    },

    /** It sends its last changes first. */
    async stop(): Promise<void> {
      const timer = setTimeout(() => child.kill("SIGKILL"), 15 * SECOND);
      child.kill();
      await ended.finally(() => clearTimeout(timer));
    },
  };
}

/** Writes the newest state that the bucket holds to `replica.database`. */
export function restoreReplica(replica: Replica): Promise<void> {
  const args = ["restore", ...CONFIG, resolve(replica.database)];
  return run(args, { ...prepare(replica), timeout: 2 * HOUR });
}
