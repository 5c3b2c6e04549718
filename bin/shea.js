#!/usr/bin/env node
import { existsSync } from "node:fs";
import { requireSqlite } from "./sqlite.js";

process.env.NODE_ENV ??= "production";
requireSqlite();

if (!existsSync(new URL("../build/server/cli.js", import.meta.url))) {
  console.error(`Shea has not been built. In a clone, run \`npm run prepare\`.
As a package from git, install it again with --ignore-scripts=false.`);
  process.exit(1);
}

const { main } = await import("../build/server/cli.js");
await main(process.argv.slice(2));
