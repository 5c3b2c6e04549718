import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { resolve } from "node:path";
import { tempFolder } from "./folders";
import { startGateway } from "./gateway";
import { PASSWORD } from "./samples";

const SHEA = resolve("bin/shea.js");
const DEMO_CACHE = resolve(".cache/demo");

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Runs the built command with these settings alone, away from any .env file. */
function spawnShea(args, env, cwd, { launcher = [], program = SHEA } = {}) {
  const [command, ...operands] = [...launcher, process.execPath, program, ...args];
  const child = spawn(command, operands, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  const running = { child, output: "", exited: once(child, "close") };
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => (running.output += text));
  return running;
}

export async function runShea(args, env = {}, files = {}) {
  const cwd = tempFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(`${cwd}/${name}`, text);
  const running = spawnShea(args, env, cwd);
  const [status] = await running.exited;
  rmSync(cwd, { recursive: true });
  return { status, output: running.output };
}

/** The production server on a free loopback port. A `dataDir` that is given is kept afterwards. */
export async function startServer({ live = false, env = {}, dataDir, ...how } = {}) {
  const port = env.PORT ?? (await freePort());
  const url = `http://127.0.0.1:${port}`;
  const cwd = tempFolder();
  const settings = { PORT: port, DATA_DIR: dataDir ?? cwd, ...(live && { SHOP_URL: url }), ...env };
  const running = spawnShea(["start"], settings, cwd, how);

  await new Promise((ready, fail) => {
    function look() {
      if (!running.output.includes("Shea is open")) return;
      // Each search copies the whole log, which would soon slow a busy server's client.
      running.child.stdout.off("data", look);
      ready();
    }
    running.child.stdout.on("data", look);
    running.exited.then(() => fail(new Error(running.output)));
  });

  return {
    url,
    settings,
    dataDir: settings.DATA_DIR,
    pid: running.child.pid,
    output: () => running.output,
    async stop(signal = "SIGTERM") {
      running.child.kill(signal);
      await running.exited;
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}

/** Drawing the demo is slow, so it is done once for each build and then copied. */
export async function seededDemo() {
  const build = String(statSync("build/server/cli.js").mtimeMs);
  const folder = `${DEMO_CACHE}/${build}`;
  if (existsSync(folder)) return folder;

  mkdirSync(DEMO_CACHE, { recursive: true });
  for (const old of readdirSync(DEMO_CACHE).filter((name) => !name.startsWith(build))) {
    rmSync(`${DEMO_CACHE}/${old}`, { recursive: true, force: true });
  }
  const draft = `${folder}-${randomUUID()}`;
  await (await startServer({ dataDir: draft })).stop();
  if (!existsSync(folder)) renameSync(draft, folder);
  return folder;
}

/** The demo as `npm start` gives it, with its sample logins. */
export async function startDemo(env = {}) {
  const dataDir = tempFolder();
  cpSync(await seededDemo(), dataDir, { recursive: true });
  const server = await startServer({ dataDir, env });
  const [, password] = server.output().match(/customer@example\.com +(\S+)/);

  return {
    ...server,
    admin: { email: "admin@example.com", password },
    staff: { email: "staff@example.com", password },
    customer: { email: "customer@example.com", password },
    async stop() {
      await server.stop();
      rmSync(dataDir, { recursive: true });
    },
  };
}

/** An empty live shop that pays through a gateway of its own. */
export async function startLiveShop({ env = {}, withAdmin = true, ...options } = {}) {
  const admin = { email: "owner@example.com", password: PASSWORD };
  const adminEnv = withAdmin && { ADMIN_EMAIL: admin.email, ADMIN_PASSWORD: admin.password };
  const gateway = await startGateway();
  const server = await startServer({
    ...options,
    live: true,
    env: { ...gateway.env, ...adminEnv, ...env },
  });
  gateway.webhookUrl = `${server.url}/webhooks/paystack`;

  return {
    ...server,
    admin,
    gateway,
    async stop() {
      await server.stop();
      gateway.stop();
    },
  };
}
