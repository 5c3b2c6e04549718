// Installs and builds, each only when its inputs have changed. It runs before anything is
// installed, so it uses Node's own modules alone.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

function runIfChanged({ notice, inputs, stamp, command }) {
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;

  console.log(notice);
  const { status } = spawnSync(command, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, current);
}

const STEPS = {
  download: {
    notice: "Downloading packages.",
    inputs: ["package-lock.json"],
    stamp: "node_modules/.downloaded",
    command: "npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error",
  },
  compile: {
    notice: "Setting them up. The first time can take a few minutes.",
    inputs: ["package-lock.json"],
    stamp: "node_modules/.compiled",
    command: "npm rebuild --loglevel=error",
  },
  build: {
    notice: "Building the shop.",
    inputs: ["app", "server", "public", "package-lock.json", "vite.config.ts", "remix.config.js"],
    stamp: "build/.built",
    command: "npm run --silent build -- --logLevel warn",
  },
};

// npm's own "prepare" step, for a tarball or a git install, asks for the build alone.
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(STEPS)) runIfChanged(STEPS[name]);
