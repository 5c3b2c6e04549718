import fc from "fast-check";
import { expect, test } from "vitest";
import { BATCHING } from "./commands/batching";
import { BUYING } from "./commands/buying";
import { EDITING } from "./commands/editing";
import { MANAGING } from "./commands/managing";
import { REFUNDING } from "./commands/refunding";
import { SETTLING_BY_HAND } from "./commands/settling-by-hand";
import { STAFF_WORK } from "./commands/staff-work";
import { STORE_CREDIT } from "./commands/store-credit";
import { checkBatches } from "./invariants/batches";
import { checkMoneyByHand, checkMoneyOwed } from "./invariants/by-hand";
import { checkDiscounts } from "./invariants/discounts";
import { checkAgainstPaystack, checkMoney } from "./invariants/money";
import { checkWhatIsShown } from "./invariants/shown";
import { checkStock } from "./invariants/stock";
import { checkCustomers, checkStoreCredit } from "./invariants/store-credit";
import { inFreshWorld, outcomesIn, perform, rows, settleDown, stepsOf } from "./world";

// For a longer search: MODEL_RUNS=1000 MODEL_SEED=2 npx vitest run tests/shop/model
// A search of more than 100 runs reports its first failure whole, since shrinking takes minutes.
const numRuns = Number(process.env.MODEL_RUNS ?? 40);
const seed = Number(process.env.MODEL_SEED ?? 1);

const BY_CARD = { ...BUYING, ...MANAGING, ...REFUNDING, ...BATCHING };
const INVARIANTS = [
  checkStock,
  checkBatches,
  checkMoney,
  checkDiscounts,
  checkMoneyByHand,
  checkMoneyOwed,
  checkStoreCredit,
  checkCustomers,
  checkWhatIsShown,
];

/** It stays the same through a command that found nothing to do, which needs no checking. */
const progress = () => `${rows("SELECT total_changes() AS made")[0].made} ${Date.now()}`;

/** Plays random runs of these commands, and answers with the outcomes that came about. */
async function explore(commands) {
  const reached = new Set();
  const property = fc.asyncProperty(stepsOf(commands, 110), (steps) =>
    inFreshWorld(async (world) => {
      for (const { command, ...choices } of steps) {
        const before = progress();
        await perform(() => commands[command].run(world, choices));
        if (progress() === before) continue;
        for (const check of INVARIANTS) check(world);
      }
      await settleDown(world);
      for (const check of [...INVARIANTS, checkAgainstPaystack]) check(world);
      for (const outcome of [...outcomesIn(), ...world.seen.outcomes]) reached.add(outcome);
    }),
  );
  await fc.assert(property, { seed, numRuns, endOnFailure: numRuns > 100 });
  return [...reached];
}

const options = { timeout: numRuns * 5000 };

// A run in which every command was refused would prove nothing, so each test names what it reached.
test("whatever happens, and in whatever order, stock and money add up", options, async () => {
  expect(await explore(BY_CARD)).toEqual(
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
});

test(
  "they still do among transfers, riders, chat orders and refunds by hand",
  options,
  async () => {
    expect(await explore({ ...BY_CARD, ...SETTLING_BY_HAND, ...STAFF_WORK })).toEqual(
      expect.arrayContaining([
        "transfer paid",
        "transfer failed",
        "on-delivery paid",
        "paystack paid",
        "handed over",
        "refund by hand",
        "cash paid",
        "Entered by hand (Walk-in)",
        "Address corrected",
        "shipped several",
        "The time to pay ran out",
        "The buyer refused the parcel",
        "The claimed transfer was not found",
      ]),
    );
  },
);

test("and everyone is shown the same, through changes, returns and disputes", options, async () => {
  const commands = { ...BY_CARD, ...SETTLING_BY_HAND, ...STAFF_WORK, ...EDITING };
  expect(await explore(commands)).toEqual(
    expect.arrayContaining([
      "order changed",
      "paid order changed",
      "returned",
      "exchanged",
      "return undone",
      "The replacement was sent.",
      "tap undone",
      "refund spread",
      "refunded on the dashboard",
      "dispute lost",
    ]),
  );
});

test("and store credit is neither made nor lost, beside POS payments", options, async () => {
  const { undo, payLater, confirmTransfer } = SETTLING_BY_HAND;
  const commands = { ...BY_CARD, ...EDITING, ...STORE_CREDIT, undo, payLater, confirmTransfer };
  expect(await explore(commands)).toEqual(
    expect.arrayContaining([
      "pos paid",
      "store-credit paid",
      "Store credit chosen",
      "credit refund",
      "credit undone",
      "credit paid-out",
    ]),
  );
});
