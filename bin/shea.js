#!/usr/bin/env node
import { requireSqlite } from "./sqlite.js";

process.env.NODE_ENV ??= "production";
requireSqlite();

const { main } = await import("../build/server/cli.js");
await main(process.argv.slice(2));
