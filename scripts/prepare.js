// Installs and builds, each only when its inputs have changed. It runs before anything is
// installed, so it uses Node's own modules alone.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { requireSqlite, sqliteFault } from "../bin/sqlite.js";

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

const run = (command) => spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;
const loads = (module) => run(`"${process.execPath}" -e "import('${module}')"`);

function fail(message) {
  console.error(message);
  process.exit(1);
}

function runIfChanged({ notice, inputs, stamp, command, results, failure }) {
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;

  console.log(notice);
  // A run that is killed must not leave the last one's stamp on half of its own work.
  rmSync(stamp, { force: true });
  if (!run(command) || !results.every(loads)) fail(failure);
  writeFileSync(stamp, current);
}

/** An older Node is given packages without their binaries, which would stay after an upgrade. */
function requireNode() {
  const oldest = JSON.parse(readFileSync("package.json", "utf8")).engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) >= 0) return;
  fail(
    `Shea needs Node.js ${oldest} or later, and this is ${process.version}. Install Node.js 22.`,
  );
}

function download() {
  runIfChanged({
    notice: "Downloading packages.",
    inputs: ["package-lock.json"],
    stamp: "node_modules/.downloaded",
    command: "npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error",
    // Their binaries are optional packages, which npm drops in silence when a download fails.
    results: ["sharp", "@node-rs/argon2", "vite"],
    failure: "The packages did not all arrive. Check the connection, and run the command again.",
  });
}

/** This step has no stamp: it is done when a database opens under the Node that is running. */
function compile() {
  if (!sqliteFault()) return;
  console.log("Setting up SQLite. This can take a few minutes.");
  run("npm rebuild better-sqlite3 --loglevel=error");
  requireSqlite();
}

function build() {
  runIfChanged({
    notice: "Building the shop.",
    inputs: ["app", "server", "public", "package-lock.json", "vite.config.ts", "remix.config.js"],
    stamp: "build/.built",
    command: "npm run --silent build -- --logLevel warn",
    results: ["./build/server/cli.js"],
    failure: "The shop could not be built.",
  });
}

const STEPS = { download, compile, build };

// npm's own "prepare" step, after `npm ci` and for a package, has no need of the download.
const asked = process.argv.slice(2);
requireNode();
for (const name of asked.length > 0 ? asked : Object.keys(STEPS)) STEPS[name]();
