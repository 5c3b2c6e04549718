#!/usr/bin/env node
process.env.NODE_ENV ??= "production";

const { main } = await import("../build/server/cli.js");
await main(process.argv.slice(2));
