import { beforeEach, expect, test, vi } from "vitest";
import { findOrder } from "~/domain/orders/view";
import { startAttempt } from "~/domain/payments/attempts";
import { countFailedChecks, retryFailedChecks } from "~/domain/payments/problems";
import { HOUR, MINUTE, SECOND } from "~/lib/clock";
import { runDueJobs, startJobLoop } from "~/workflows/jobs/loop";
import { shop as running } from "~/workflows/shop";
import { closeShop, openShop } from "~/workflows/startup/open";
import { aProduct, aUser, checkOut, startPaying } from "../../support/factories";
import { REFUND_FAULTS } from "../../support/money";
import { letTimePass, withShop } from "../../support/shop";

const shop = withShop();
let orderId, reference, questions;

beforeEach(async () => {
  letTimePass(0);
  orderId = checkOut(aUser(), { items: [{ variantId: aProduct().variantId, quantity: 1 }] });
  reference = await startPaying(orderId);
  const started = Date.now();
  questions = [];
  shop.gateway.fault = (request) =>
    void questions.push({ url: request.url, after: Date.now() - started });
});

async function runFor(duration, step) {
  for (let passed = 0; passed < duration; passed += step) {
    letTimePass(step);
    await runDueJobs();
  }
}

test("Paystack is asked within a minute, then ever less often, for 72 hours", async () => {
  await runFor(MINUTE, 5 * SECOND);
  expect(questions).toHaveLength(1);
  await runFor(90 * HOUR, MINUTE);

  const times = questions.map(({ after }) => after);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
  expect(gaps.at(-1)).toBe(6 * HOUR);
  expect(times.at(-1)).toBeGreaterThanOrEqual(72 * HOUR);
  expect(times.at(-2)).toBeLessThan(72 * HOUR);
});

test("a backlog is worked off at 60 questions a minute, and none is skipped", async () => {
  for (let attempt = 1; attempt < 130; attempt += 1) startAttempt(orderId);

  await runFor(100 * SECOND, 10 * SECOND);
  expect(questions).toHaveLength(60);
  await runFor(70 * SECOND, 10 * SECOND);
  expect(questions).toHaveLength(180);
  expect(new Set(questions.map(({ url }) => url)).size).toBe(130);
});

test("after a restart Paystack is asked at once, however long the wait had grown", async () => {
  await runFor(10 * HOUR, HOUR);
  const { config } = running();
  closeShop();
  await shop.gateway.pay(reference);

  openShop(config);
  const stop = startJobLoop();
  await vi.waitFor(() => expect(findOrder(orderId).status).toBe("processing"), 20_000);
  await stop();
});

test("72 hours without an answer are put before the owner, who can ask again", async () => {
  await shop.gateway.pay(reference);
  shop.gateway.fault = REFUND_FAULTS.allDown;
  await runFor(80 * HOUR, 8 * HOUR);
  expect(countFailedChecks()).toBe(1);

  shop.gateway.fault = undefined;
  retryFailedChecks();
  await runDueJobs();
  expect([countFailedChecks(), findOrder(orderId).status]).toEqual([0, "processing"]);
});
