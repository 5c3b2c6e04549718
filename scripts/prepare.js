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

// As npm's own "prepare" step, which builds a tarball or a git install, npm does the installing.
if (!process.argv.includes("--build-only")) {
  runIfChanged({
    notice: "Installing packages. The first time can take a few minutes.",
    inputs: ["package-lock.json"],
    stamp: "node_modules/.installed",
    command: "npm ci --include=dev --no-audit --no-fund --loglevel=error",
  });
}

runIfChanged({
  notice: "Building the shop.",
  inputs: ["app", "server", "public", "package-lock.json", "vite.config.ts", "remix.config.js"],
  stamp: "build/.built",
  command: "npm run --silent build -- --logLevel warn",
});
