import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { setFlagsFromString } from "node:v8";
import { SECOND } from "~/lib/clock";
import { SetupError } from "~/lib/config";
import { shop } from "~/workflows/shop";
import { greeting } from "~/workflows/startup/greeting";
import { startShop, stopShop } from "~/workflows/startup/start";
import type { Command } from "./command";

const SHUTDOWN_GRACE = 20 * SECOND;
/** Longer than Caddy's two minutes. If the shop closed first, a post on its way would be lost. */
const KEEP_ALIVE = 150 * SECOND;

async function listen(server: Server): Promise<void> {
  const { host, port } = shop().config;
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new SetupError(`HOST ${host} and PORT ${port} cannot be used: ${String(error)}`);
  }
}

/** Lets the requests and the job in hand finish before the database closes. */
async function shutDown(server: Server): Promise<void> {
  setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE).unref();
  // A connection that was busy would otherwise be kept alive after its answer.
  setInterval(() => server.closeIdleConnections(), 50).unref();
  await new Promise((resolve) => server.close(resolve));
  await stopShop();
  process.exit(0);
}

export const start: Command = {
  summary: "Migrates the database and serves the shop.",

  async run() {
    // Left alone, V8 lets garbage grow to several times what is in use before it collects.
    setFlagsFromString("--heap-growing-percent=30");
    // Node's fetch parses HTTP in WebAssembly, and optimising that takes 30 MB for no gain here.
    setFlagsFromString("--liftoff-only");
    await startShop();
    const { createApp } = await import("../http/app");
    const server = createServer(createApp());
    server.keepAliveTimeout = KEEP_ALIVE;
    await listen(server);

    let stopping: Promise<void> | undefined;
    for (const signal of ["SIGINT", "SIGTERM"])
      process.on(signal, () => (stopping ??= shutDown(server)));
    console.log(greeting());
  },
};
