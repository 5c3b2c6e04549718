// Installs Shea in each way that people do, starts it and buys something. Name cases to run those
// alone. The tarball holds the files as they are now; git and the clones take the last commit.
import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { startAndBuy } from "./start-and-buy.js";

const INSTALL = "npm install --no-audit --no-fund --loglevel=error";
const SHEA = "node_modules/.bin/shea";

const scratch = mkdtempSync(join(tmpdir(), "shea-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const sh = (command, options) =>
  execSync(command, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], ...options }).trim();

// Only what an install needs is passed on. A shop's settings would make the demo a live shop,
// and those that `npm run` adds would point another npm at this one.
const FOR_INSTALLS =
  /^(PATH|HOME|TMPDIR|CC|CXX|NODE_EXTRA_CA_CERTS|\w+_proxy|npm_config_registry)$/i;
const presentEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => FOR_INSTALLS.test(name)),
);

const firstOnPath = (env, folder) => ({ ...env, PATH: folder + delimiter + env.PATH });

function withNode(env, version) {
  const prefix = join(scratch, `node-${version}`);
  if (!existsSync(join(prefix, "bin/node"))) {
    if (spawnSync("micromamba", ["--version"]).status !== 0) {
      throw new Error("it comes from conda-forge, and micromamba is not on the PATH");
    }
    sh(`micromamba create --yes --quiet --prefix "${prefix}" -c conda-forge nodejs=${version}`);
  }
  // SQLite must be compiled against this Node's headers, whichever ones npm is set to use.
  return { ...firstOnPath(env, join(prefix, "bin")), npm_config_nodedir: prefix };
}

function withNpm(env, version) {
  const prefix = join(scratch, `npm-${version}`);
  sh(`${INSTALL} --prefix "${prefix}" npm@${version}`, { env });
  return firstOnPath(env, join(prefix, "node_modules/.bin"));
}

/** The environment of a case, and the versions that answer in it. */
function toolsFor(wanted) {
  let env = presentEnv;
  if (wanted.node) env = withNode(env, wanted.node);
  if (wanted.npm) env = withNpm(env, wanted.npm);

  const node = sh("node -p process.versions.node", { env });
  const npm = sh("npm --version --loglevel=error", { env });
  const versions = `Node ${node}, npm ${npm}`;
  const isWanted = (version, major) => !major || version.startsWith(`${major}.`);
  if (!isWanted(node, wanted.node) || !isWanted(npm, wanted.npm)) {
    throw new Error(`${versions} answered instead`);
  }
  return { env, versions };
}

/** npm 12 leaves SQLite unbuilt in another's project. Then what `shea` says to run must mend it. */
function asPackage(source, place) {
  writeFileSync(join(place.cwd, "package.json"), "{}");
  sh(`${INSTALL} ${source}`, place);

  const { stderr } = spawnSync(SHEA, ["help"], { ...place, encoding: "utf8" });
  const advice = stderr?.match(/^ {2}(npm .+)$/m)?.[1];
  if (advice) {
    console.log(`Running what shea asks for: ${advice}`);
    sh(`${advice} --loglevel=error`, { ...place, stdio: "pipe" });
  }
  return startAndBuy(`${SHEA} start`, place);
}

function fromTarball(place) {
  const output = sh(`npm pack --silent --pack-destination "${place.cwd}"`);
  return asPackage(`./${output.split("\n").at(-1)}`, place);
}

function fromGit(place) {
  return asPackage(`--allow-git=root "git+${pathToFileURL(process.cwd())}"`, place);
}

function fromClone(place) {
  sh(`git clone --quiet "${process.cwd()}" .`, place);
  return startAndBuy("npm start --loglevel=error", place);
}

// Each case compiles SQLite, so Node 24 and npm 12 share theirs.
const CASES = {
  tarball: { sell: fromTarball },
  git: { sell: fromGit },
  "clone-node-22": { sell: fromClone, node: 22 },
  "clone-node-24-npm-12": { sell: fromClone, node: 24, npm: 12 },
  "tarball-node-24-npm-12": { sell: fromTarball, node: 24, npm: 12 },
};

async function check(name) {
  let tools;
  try {
    tools = toolsFor(CASES[name]);
    const cwd = join(scratch, name);
    mkdirSync(cwd);
    const order = await CASES[name].sell({ cwd, env: tools.env });
    return `started, and sold order ${order} (${tools.versions}).`;
  } catch (error) {
    process.exitCode = 1;
    return tools
      ? `FAILED (${tools.versions}): ${error.message}`
      : `NOT RUN, for want of its Node or npm: ${error.message}`;
  }
}

const asked = process.argv.length > 2 ? new Set(process.argv.slice(2)) : Object.keys(CASES);
if ([...asked].some((name) => !Object.hasOwn(CASES, name))) {
  console.error(`The cases are: ${Object.keys(CASES).join(", ")}.`);
  process.exit(1);
}

const results = [];
for (const name of asked) {
  console.log(`Checking ${name}.`);
  results.push(`${name}: ${await check(name)}`);
}
console.log(`\n${results.join("\n")}`);
