import fc from "fast-check";
import { expect, test } from "vitest";
import { BATCHING } from "./commands/batching";
import { BUYING } from "./commands/buying";
import { MANAGING } from "./commands/managing";
import { REFUNDING } from "./commands/refunding";
import { checkBatches } from "./invariants/batches";
import { checkDiscounts } from "./invariants/discounts";
import { checkAgainstPaystack, checkMoney } from "./invariants/money";
import { checkStock } from "./invariants/stock";
import { inFreshWorld, outcomesIn, perform, settleDown } from "./world";

// For a longer search: MODEL_RUNS=1000 MODEL_SEED=2 npx vitest run tests/shop/model
const numRuns = Number(process.env.MODEL_RUNS ?? 40);
const seed = Number(process.env.MODEL_SEED ?? 1);

const COMMANDS = { ...BUYING, ...MANAGING, ...REFUNDING, ...BATCHING };
const INVARIANTS = [checkStock, checkBatches, checkMoney, checkDiscounts];

const step = fc.oneof(
  ...Object.entries(COMMANDS).map(([name, { weight = 1, takes }]) => ({
    weight,
    arbitrary: fc.record({ command: fc.constant(name), ...takes }),
  })),
);

test(
  "whatever happens, and in whatever order, stock and money add up",
  { timeout: numRuns * 5000 },
  async () => {
    const reached = new Set();

    const property = fc.asyncProperty(fc.array(step, { maxLength: 110, size: "max" }), (steps) =>
      inFreshWorld(async (world) => {
        for (const { command, ...choices } of steps) {
          await perform(() => COMMANDS[command].run(world, choices));
          for (const check of INVARIANTS) check(world);
        }
        await settleDown(world);
        for (const check of [...INVARIANTS, checkAgainstPaystack]) check(world);
        for (const outcome of [...outcomesIn(), ...world.seen.outcomes]) reached.add(outcome);
      }),
    );
    await fc.assert(property, { seed, numRuns });

    // A run in which every command was refused would prove nothing.
    expect([...reached]).toEqual(
      expect.arrayContaining([
        "delivered",
        "cancelled",
        "already-paid",
        "stock-gone",
        "discount-used",
        "wrong-amount",
        "refund processed",
        "refund failed",
        "return",
        "cancellation",
        "written-off",
        "rebatched",
        "back in its batch",
        "stopped batch passed over",
        "recalled from a buyer",
      ]),
    );
  },
);
