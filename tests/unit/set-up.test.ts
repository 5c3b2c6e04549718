import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/scratch";

const SQLITE = "node_modules/better-sqlite3";
const BINARY = `${SQLITE}/build/Release/better_sqlite3.node`;

/** Stands in for npm. It installs the real SQLite, and "compiles" it by copying the real binary. */
const NPM = `#!${process.execPath}
const fs = process.getBuiltinModule("fs");
const step = process.argv[2];
const copy = (path) => fs.cpSync(${JSON.stringify(resolve())} + "/" + path, path, { recursive: true });
function write(folder, file) {
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(folder + "/" + file, "");
}

fs.appendFileSync("steps", step + " ");
if (process.env.SKIPS === step) process.exit(0);
if (process.env.FAILS === step) process.exit(1);

if (step === "ci") {
  fs.rmSync("node_modules", { recursive: true, force: true });
  for (const name of ["sharp", "@node-rs/argon2", "vite"]) write("node_modules/" + name, "index.js");
  for (const name of ["bindings", "file-uri-to-path"]) copy("node_modules/" + name);
  for (const part of ["package.json", "lib"]) copy("${SQLITE}/" + part);
}
if (step === "rebuild") copy("${BINARY}");
if (step === "run") write("build/server", "cli.js");
`;

function freshClone() {
  const folder = scratchFolder();
  function write(path, text) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  function node(script, env) {
    const PATH = join(folder, "tools");
    const options = { cwd: folder, env: { PATH, ...env }, encoding: "utf8" };
    return spawnSync(process.execPath, [script], options);
  }

  for (const path of ["bin", "scripts/prepare.js", "package.json"]) {
    cpSync(path, join(folder, path), { recursive: true });
  }
  for (const input of ["app/a", "server/a", "public/a", "vite.config.ts", "remix.config.js"]) {
    write(input, "");
  }
  write("package-lock.json", "first");
  write("tools/npm", NPM);
  for (const tool of ["g++", "make", "python3"]) write(`tools/${tool}`, "#!/bin/sh");

  return {
    write,
    remove: (path) => rmSync(join(folder, path)),
    shea: () => node("bin/shea.js"),
    /** Runs set-up, and tells which npm commands that took. */
    prepare(env) {
      write("steps", "");
      const { status, stderr } = node("scripts/prepare.js", env);
      return { status, stderr, steps: readFileSync(join(folder, "steps"), "utf8").trim() };
    },
  };
}

test("set-up does each step once", () => {
  const clone = freshClone();
  expect(clone.prepare()).toMatchObject({ status: 0, steps: "ci rebuild run" });
  expect(clone.prepare()).toMatchObject({ status: 0, steps: "" });
});

test.each([
  ["ci", "The packages did not all arrive", "ci rebuild run"],
  ["rebuild", "SQLite has not been built", "rebuild run"],
  ["run", "The shop could not be built", "run"],
])("an `npm %s` that reports success and does nothing is run again", (step, message, steps) => {
  const clone = freshClone();
  const first = clone.prepare({ SKIPS: step });
  expect(first.status).toBe(1);
  expect(first.stderr).toContain(message);
  expect(clone.prepare()).toMatchObject({ status: 0, steps });
});

test("an upgrade that stops half-way and is taken back leaves no stamp of the install before", () => {
  const clone = freshClone();
  clone.prepare();
  clone.write("package-lock.json", "second");
  expect(clone.prepare({ FAILS: "ci" }).status).not.toBe(0);

  clone.write("package-lock.json", "first");
  expect(clone.prepare()).toMatchObject({ status: 0, steps: "ci rebuild" });
});

test("SQLite that no longer loads is named by shea, and built again by set-up", () => {
  const clone = freshClone();
  clone.prepare();
  clone.write(BINARY, readFileSync(BINARY).subarray(0, 100_000));

  const { status, stderr } = clone.shea();
  expect(status).toBe(1);
  expect(stderr).toContain("SQLite is installed but does not load");
  expect(stderr).toMatch(/npm run install --prefix ".+\/node_modules\/better-sqlite3"/);
  expect(clone.prepare()).toMatchObject({ status: 0, steps: "rebuild" });
});

test("shea says what to run when the shop has not been built", () => {
  const clone = freshClone();
  clone.prepare({ FAILS: "run" });
  const { status, stderr } = clone.shea();
  expect(status).toBe(1);
  expect(stderr).toContain("Shea has not been built. In a clone, run `npm run prepare`.");
});

test("a missing compiler is named", () => {
  const clone = freshClone();
  clone.remove("tools/g++");
  const { status, stderr } = clone.prepare({ FAILS: "rebuild" });
  expect(status).toBe(1);
  expect(stderr).toContain("this machine has no g++.");
  expect(stderr).toContain("apt-get install build-essential python3");
});

test("a Node that is too old installs nothing", () => {
  const clone = freshClone();
  clone.write("package.json", JSON.stringify({ type: "module", engines: { node: ">=100.1" } }));
  const { status, stderr, steps } = clone.prepare();
  expect({ status, steps }).toEqual({ status: 1, steps: "" });
  expect(stderr).toContain("Shea needs Node.js 100.1 or later");
});
