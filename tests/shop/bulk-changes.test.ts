import { beforeEach, expect, test } from "vitest";
import { transaction } from "~/db/connection";
import { takeBulkStep } from "~/domain/bulk-steps";
import { enqueue } from "~/domain/jobs";
import { listMail } from "~/domain/outbox";
import { recentRepricings, setPrices, startRepricing } from "~/domain/repricing/apply";
import { ruleOf } from "~/web/back-office/repricing";
import { finishBulkSteps } from "~/workflows/bulk-changes";
import { runDueJobs } from "~/workflows/jobs/loop";
import { applyRepricing, planRepricing, undoRepricing } from "~/workflows/repricing";
import { updateProduct } from "../support/catalogue";
import { aProduct, aUser, naira } from "../support/factories";
import { storedVariants } from "../support/importing";
import { withShop } from "../support/shop";

withShop();

const RULE = ruleOf(new URLSearchParams("target=price&method=raisePercent&figure=10&roundTo=1"));
const COUNT = 250;
const countAt = (price) => storedVariants().filter((variant) => variant.price === price).length;

let owner;
beforeEach(() => void (owner = aUser()));

const manyProducts = () => transaction(() => Array.from({ length: COUNT }, () => aProduct()));

/** As a crash would leave it, after the first step. */
async function halfARepricing() {
  manyProducts();
  const { summary, changes } = await planRepricing(RULE);
  startRepricing({ summary, changes, endsAt: null }, owner.id);
  takeBulkStep((step) => setPrices(step.changes, step.side));
  expect([countAt(5000), countAt(5500)]).not.toContain(0);
  return changes;
}

test("a repricing that was cut short is finished by the jobs, around an edit made since", async () => {
  const changes = await halfARepricing();
  updateProduct(changes.at(-1).productId, { price: naira(7000) });
  await runDueJobs();
  expect([countAt(5500), countAt(7000)]).toEqual([COUNT - 1, 1]);
});

test("undoing a repricing that was cut short undoes all of it", async () => {
  await halfARepricing();
  const outcome = await undoRepricing(recentRepricings()[0].id, owner.id);
  expect([outcome, countAt(5000)]).toEqual([{ restored: COUNT, left: 0 }, COUNT]);
});

test("a preview sent twice at once is applied once", async () => {
  manyProducts();
  const { fingerprint } = await planRepricing(RULE);
  const send = () => applyRepricing(RULE, fingerprint, owner.id);
  expect(await Promise.allSettled([send(), send()])).toMatchObject([
    { value: COUNT },
    { status: "rejected" },
  ]);
  expect([countAt(5500), recentRepricings().length]).toEqual([COUNT, 1]);
});

test("a step is done once, though it fails at first and two take it up", async () => {
  const topic = { kind: "batch-recalled", batchId: 1, notice: "Stop" };
  enqueue("bulk-step", { action: "mail", recipients: ["a@example.com", "b@example.com"], topic });
  expect(() => takeBulkStep(() => JSON.parse("broken"))).toThrow();

  await Promise.all([finishBulkSteps(), finishBulkSteps()]);
  expect(listMail({}, { page: 1, size: 5 }).total).toBe(2);
});
