import { expect, test } from "vitest";
import { db } from "~/db/connection";
import { readFact, writeFact } from "~/domain/installation";
import { inNextCommit } from "~/workflows/commit";
import { withShop } from "../support/shop";

withShop();

const outcomesOf = async (...commands) =>
  (await Promise.allSettled(commands.map(inNextCommit))).map(
    ({ value, reason }) => value ?? reason.code ?? reason.message,
  );

function store(name, text = "stored") {
  writeFact(name, text);
  return name;
}

test("a command that is refused leaves nothing, and the others in its commit are stored", async () => {
  function refused() {
    store("b");
    throw new Error("No");
  }
  expect(
    await outcomesOf(
      () => store("a"),
      refused,
      () => store("c"),
    ),
  ).toEqual(["a", "No", "c"]);
  expect(["a", "b", "c"].map(readFact)).toEqual(["stored", undefined, "stored"]);
});

test("no one is answered before the commit", async () => {
  const first = inNextCommit(() => store("a")).then(() => [
    db.$client.inTransaction,
    readFact("b"),
  ]);
  await inNextCommit(() => store("b"));
  expect(await first).toEqual([false, "stored"]);
});

test("when the disk fills, each command is told what became of it", async () => {
  db.$client.pragma(`max_page_count = ${db.$client.pragma("page_count", { simple: true })}`);
  const names = ["a", "b", "c"];
  const outcomes = await outcomesOf(
    () => store("a"),
    () => store("b", "x".repeat(5_000_000)),
    () => store("c"),
  );
  expect(outcomes[1]).toBe("SQLITE_FULL");
  expect(names.map((name) => readFact(name) !== undefined)).toEqual(
    names.map((name, index) => outcomes[index] === name),
  );
});

test("a commit that fails fails every command in it", async () => {
  function breakAKeyUntilTheCommit() {
    db.$client.pragma("defer_foreign_keys = ON");
    db.$client.exec("INSERT INTO cart_lines (cart_id, variant_id, quantity) VALUES (9, 9, 1)");
  }
  const failure = "SQLITE_CONSTRAINT_FOREIGNKEY";
  expect(await outcomesOf(() => store("a"), breakAKeyUntilTheCommit)).toEqual([failure, failure]);
  expect(readFact("a")).toBeUndefined();
});
