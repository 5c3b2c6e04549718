// SQLite is the one part that may have to be compiled, and npm can skip that and report success.
// Set-up and the `shea` command both ask here whether it works.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

const TRIAL = fileURLToPath(new URL("sqlite-trial.js", import.meta.url));
const BUILD_TOOLS = ["g++", "make", "python3"];

/** Why SQLite cannot be used under this Node, or nothing when it can. */
export function sqliteFault() {
  const { status, signal, stderr, error } = spawnSync(process.execPath, [TRIAL], {
    encoding: "utf8",
  });
  if (error) throw error;
  if (status === 0) return undefined;

  if (stderr.includes("ERR_MODULE_NOT_FOUND")) return "absent";
  if (stderr.includes("Could not locate the bindings file")) return "unbuilt";
  if (stderr.includes("NODE_MODULE_VERSION")) return "otherNode";
  if (signal && stderr.includes("RemoveEnvironmentCleanupHook")) return "aborts";
  return "damaged";
}

function howToBuild() {
  // This works in a clone, a project or a global install, and whatever scripts npm allows there.
  const manifest = createRequire(import.meta.url).resolve("better-sqlite3/package.json");
  const build = `To build it, which can take a few minutes, run:

  npm run install --prefix "${dirname(manifest)}"`;

  const missing = BUILD_TOOLS.filter((tool) => spawnSync(tool, ["--version"]).status !== 0);
  if (missing.length === 0) return build;
  return `Building it needs a C++ compiler and its tools, and this machine has no ${missing.join(", no ")}.
On Debian or Ubuntu, install them as root:

  apt-get install build-essential python3

${build}`;
}

const ADVICE = {
  absent: () => "Shea's packages are not installed. In Shea's folder, run:\n\n  npm ci",
  unbuilt: () => `SQLite has not been built. ${howToBuild()}

If Shea is a package in a project of yours, npm 12 skips this step at every install
until you run \`npm approve-scripts better-sqlite3\` there.`,
  otherNode: () => `SQLite was built for another Node.js than ${process.version}. ${howToBuild()}

If npm has a "nodedir" setting, it must name the folder of this Node.js.`,
  aborts: () => `SQLite, as compiled here, crashes Node.js ${process.version}.
Install Node.js 22. ${howToBuild()}`,
  damaged: () => `SQLite is installed but does not load. ${howToBuild()}`,
};

/** Ends the process, saying what to run, unless SQLite works. */
export function requireSqlite() {
  const fault = sqliteFault();
  if (!fault) return;
  console.error(ADVICE[fault]());
  process.exit(1);
}
