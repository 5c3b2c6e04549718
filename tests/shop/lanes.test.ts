import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { transaction } from "~/db/connection";
import { leaseNextJob } from "~/domain/jobs";
import { listMail, queueMail } from "~/domain/outbox";
import { startAttempt } from "~/domain/payments/attempts";
import { checkRefundsLater } from "~/domain/refunds/records";
import { requestReset } from "~/domain/users/reset";
import { MINUTE } from "~/lib/clock";
import { download } from "~/services/download";
import { verifyTransaction } from "~/services/paystack/transactions";
import { LANES } from "~/workflows/jobs/handlers";
import { runDueJobs, startJobLoop } from "~/workflows/jobs/loop";
import { aBatch } from "../support/batches";
import { aProduct, aUser, checkOut } from "../support/factories";
import { startMailServer } from "../support/mail-server";
import { letTimePass, withShop } from "../support/shop";

describe("jobs", () => {
  let smtp;
  beforeEach(async () => {
    smtp = await startMailServer();
  });
  afterEach(() => smtp.stop());
  const shop = withShop(() => smtp.env);

  function aPaymentToRecheck() {
    const items = [{ variantId: aProduct().variantId, quantity: 1 }];
    return startAttempt(checkOut(aUser(), { items }));
  }

  function aRecallOf(count) {
    const batchId = aBatch(aProduct(), aUser(), { number: "B1" });
    transaction(() => {
      for (let index = 0; index < count; index += 1) {
        queueMail(`buyer-${index}@example.com`, {
          kind: "batch-recalled",
          batchId,
          notice: "Stop",
        });
      }
    });
  }

  test("a silent Paystack does not hold up a reset mail", async () => {
    const silence = new AbortController();
    let asked = 0;
    shop.gateway.fault = () => ((asked += 1), once(silence.signal, "abort").then(() => undefined));
    for (let count = 0; count < 12; count += 1) aPaymentToRecheck();
    letTimePass(MINUTE);
    const stop = startJobLoop();
    await expect.poll(() => asked).toBe(1);

    requestReset(aUser().email);
    await expect.poll(() => smtp.inbox, { timeout: 10_000 }).toHaveLength(1);
    expect(asked).toBe(1);
    silence.abort();
    await stop();
  });

  test("money comes first, and a recall stands behind mail that was written later", () => {
    aRecallOf(50);
    const { id } = aPaymentToRecheck();
    checkRefundsLater(id, 0);
    letTimePass(MINUTE);
    requestReset(aUser().email);

    const nextTwo = (lane) => [leaseNextJob(lane).kind, leaseNextJob(lane).kind];
    expect(nextTwo(LANES.paystack)).toEqual(["recheck-payment", "check-refunds"]);
    expect(nextTwo(LANES.mail)).toEqual(["send-mail", "send-bulk-mail"]);
  });

  test("a server over its quota is offered one bulk mail a minute, and later gets them all", async () => {
    aRecallOf(5);
    smtp.refuse = "550 5.4.5 Daily sending quota exceeded";
    await runDueJobs();
    const { items } = listMail({}, { page: 1, size: 10 });
    expect(items.filter((mail) => mail.lastError)).toHaveLength(1);

    smtp.refuse = undefined;
    letTimePass(MINUTE);
    await runDueJobs();
    expect(smtp.inbox).toHaveLength(5);
  });
});

describe.each([
  ["says nothing", () => undefined],
  ["stops halfway", (response) => response.writeHead(200).write("{")],
])("a service that %s, while garbage is collected,", (_, answer) => {
  let url;

  beforeEach(async () => {
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc");
    const server = createServer(async (_request, response) => {
      answer(response);
      await sleep(20);
      collect();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    url = `http://127.0.0.1:${server.address().port}`;
    onTestFinished(() => server.close().closeAllConnections());
  });

  test("is given up on by the Paystack client", async () => {
    const verdict = await verifyTransaction({ apiUrl: url, secretKey: "sk", timeout: 700 }, "one");
    expect(verdict).toEqual({ status: "unknown", reason: "Paystack did not answer" });
  });

  test("is given up on by a download", async () => {
    const loopback = { resolve: async () => [], allows: (address) => address === "127.0.0.1" };
    await expect(download(url, { bytes: 99, milliseconds: 700 }, loopback)).rejects.toThrow(
      "too long",
    );
  });
});
