import { beforeEach, describe, expect, test } from "vitest";
import { findOrderDetail } from "~/domain/orders/detail";
import { cancelOrder } from "~/domain/orders/fulfilling/cancel";
import { placeUnpaid } from "~/domain/orders/placing/pay-later";
import { findOrder } from "~/domain/orders/view";
import { findPayment } from "~/domain/payments/attempts";
import { confirmingOn } from "~/domain/payments/confirming";
import { findInstantTransfer, stateOfAccount } from "~/domain/payments/one-off-accounts";
import { countFailedChecks, countPaymentProblems } from "~/domain/payments/problems";
import { saveSettings } from "~/domain/settings";
import { NO_ACTOR } from "~/lib/audit";
import { HOUR, MINUTE } from "~/lib/clock";
import { troubleDetail } from "~/workflows/health/troubles";
import { runDueJobs } from "~/workflows/jobs/loop";
import { beginInstantTransfer, lookForTransfer } from "~/workflows/payments/instant-transfer";
import {
  aProduct,
  aUser,
  buy,
  checkOut,
  mailTo,
  naira,
  putInCart,
  startPaying,
} from "../../support/factories";
import { deliver, payByCard, refund, REFUND_FAULTS } from "../../support/money";
import { letTimePass, withShop } from "../../support/shop";
import { offerEveryWay } from "../../support/ways-to-pay";

const shop = withShop();
let product, customer, orderId;

beforeEach(() => {
  letTimePass(0);
  offerEveryWay({ paystackTransfer: true });
  product = aProduct({ stock: 1 });
  customer = aUser();
  putInCart(customer, product);
  orderId = checkOut(customer);
});

const accountOf = (reference) => findInstantTransfer(reference).account;
const stateOf = (reference) => stateOfAccount(findInstantTransfer(reference));
const hearWebhook = () => deliver(shop.gateway.webhooks.at(-1));

/** As the customer's first sight of the account, which asks Paystack about it. */
async function showAccount() {
  const reference = await beginInstantTransfer(orderId);
  await lookForTransfer(reference);
  return reference;
}

const send = (reference, amount = accountOf(reference).amount) =>
  shop.gateway.sendTransfer(accountOf(reference).accountNumber, amount);

async function runFor(duration, step) {
  for (let passed = 0; passed < duration; passed += step) {
    letTimePass(step);
    await runDueJobs();
  }
}

function answerChargeWith(change) {
  shop.gateway.fault = async (request, answer) => {
    if (!request.url.endsWith("/charge")) return undefined;
    const body = await (await answer()).json();
    return Response.json({ ...body, data: { ...body.data, ...change } });
  };
}

function someoneElseChecksOut() {
  return checkOut(aUser(), { items: [{ variantId: product.variantId, quantity: 1 }] });
}

describe("opening an account", () => {
  test("the attempt is stored first, and Paystack is asked as it documents", async () => {
    let asked, stored;
    shop.gateway.fault = async (request) => {
      asked = await request.json();
      stored = findPayment(asked.reference);
    };
    const reference = await beginInstantTransfer(orderId);

    expect(stored).toMatchObject({ orderId, status: "pending", account: null });
    expect(asked).toMatchObject({
      reference,
      email: customer.email,
      amount: naira(5000),
      bank_transfer: { account_expires_at: new Date(Date.now() + 30 * MINUTE).toISOString() },
    });
  });

  test("asking twice at once, and again later, makes one account", async () => {
    const ask = () => beginInstantTransfer(orderId);
    const references = [...(await Promise.all([ask(), ask()])), await ask()];
    expect(new Set(references).size).toBe(1);
    expect(shop.gateway.books.all()).toHaveLength(1);
  });

  test("the stock is held until the expiry that comes back", async () => {
    answerChargeWith({ account_expires_at: new Date(Date.now() + 8 * HOUR).toISOString() });
    const reference = await showAccount();

    letTimePass(8 * HOUR - MINUTE);
    expect(someoneElseChecksOut).toThrow("Exceeds available inventory");
    expect(stateOf(reference)).toBe("open");
    letTimePass(MINUTE);
    expect(findOrder(someoneElseChecksOut()).status).toBe("checkout");
  });

  test("an account number keeps its leading zero", async () => {
    answerChargeWith({ account_number: "0012345678" });
    expect(accountOf(await showAccount()).accountNumber).toBe("0012345678");
  });

  test("there is none while the setting is off, or for less than ₦100", async () => {
    const { variantId } = aProduct({ name: "Sachet", price: naira(99) });
    const small = checkOut(aUser(), { items: [{ variantId, quantity: 1 }] });
    await expect(beginInstantTransfer(small)).rejects.toThrow("not offered");

    saveSettings("payments", { paystackTransfer: false });
    await expect(beginInstantTransfer(orderId)).rejects.toThrow("not offered");
    expect(shop.gateway.books.all()).toEqual([]);
  });

  test("if Paystack has not switched it on, the owner is told and cards still work", async () => {
    shop.gateway.business.channels = ["card"];
    await expect(beginInstantTransfer(orderId)).rejects.toThrow("choose another way to pay");
    expect(troubleDetail("instant-transfer-refused")).toContain("No active channel");
    expect(troubleDetail("paystack-refusing")).toBeUndefined();
    expect(findPayment(await startPaying(orderId)).status).toBe("pending");

    shop.gateway.business.channels = ["card", "bank_transfer"];
    await beginInstantTransfer(orderId);
    expect(troubleDetail("instant-transfer-refused")).toBeUndefined();
  });

  test("when Paystack is down, nothing is charged and the next try works", async () => {
    shop.gateway.fault = REFUND_FAULTS.allDown;
    await expect(beginInstantTransfer(orderId)).rejects.toThrow("could not reach Paystack");
    shop.gateway.fault = undefined;
    expect(stateOf(await showAccount())).toBe("open");
  });
});

describe("the right amount", () => {
  test("places one order, however often it is reported, and can be refunded", async () => {
    const reference = await showAccount();
    await send(reference);
    await Promise.all([hearWebhook(), hearWebhook(), lookForTransfer(reference)]);

    expect(findOrder(orderId)).toMatchObject({ status: "processing", moneyState: "paid" });
    expect(mailTo(customer)).toEqual(["order-placed"]);
    expect((await refund(orderId, { amount: naira(1000) })).status).toBe("pending");
  });

  test("is found within two minutes when its webhook is lost and the page is closed", async () => {
    const reference = await showAccount();
    await runFor(24 * MINUTE, MINUTE);
    expect(confirmingOn(orderId)).toBeUndefined();

    await send(reference);
    await runFor(2 * MINUTE, MINUTE);
    expect(findOrder(orderId).moneyState).toBe("paid");
  });

  test("is confirming while the webhook is ahead of Paystack's own answer", async () => {
    const reference = await showAccount();
    await shop.gateway.pay(reference, { status: "ongoing" });
    await hearWebhook();
    expect(stateOf(reference)).toBe("confirming");

    shop.gateway.report(reference, { status: "success" });
    await runFor(MINUTE, MINUTE);
    expect(findOrder(orderId).moneyState).toBe("paid");
  });

  test("includes Paystack's fee when the customer bears it", async () => {
    const reference = await beginInstantTransfer(orderId);
    shop.gateway.report(reference, { amount: naira(5075) });
    await lookForTransfer(reference);
    expect(accountOf(reference).amount).toBe(naira(5075));

    await send(reference);
    await hearWebhook();
    expect(findOrder(orderId).balance).toMatchObject({ paid: naira(5000), refundDue: 0 });
  });
});

describe("the wrong amount", () => {
  async function sendTooLittle() {
    const reference = await showAccount();
    await send(reference, naira(4999));
    await hearWebhook();
    return reference;
  }

  test("pays nothing, is noted once, and the customer gets another account", async () => {
    const rejected = await sendTooLittle();
    await hearWebhook();
    expect(stateOf(rejected)).toBe("rejected");
    expect(findOrder(orderId)).toMatchObject({ status: "checkout", balance: { paid: 0 } });
    expect(JSON.stringify(findOrderDetail(orderId)).match(/turned away/g)).toHaveLength(1);

    const fresh = await showAccount();
    expect(fresh).not.toBe(rejected);
    await send(fresh);
    await hearWebhook();
    expect(findOrder(orderId).moneyState).toBe("paid");
  });

  test("does not lose a right transfer, should the account still take one", async () => {
    await send(await sendTooLittle());
    await hearWebhook();
    expect(findOrder(orderId).moneyState).toBe("paid");
  });

  test("goes before the owner, should Paystack keep it after all", async () => {
    const reference = await showAccount();
    await shop.gateway.pay(reference, { amount: naira(4999) });
    await hearWebhook();
    expect(findPayment(reference)).toMatchObject({ problem: "wrong-amount", received: 499_900 });
    expect([findOrder(orderId).status, countPaymentProblems()]).toEqual(["checkout", 1]);
  });
});

describe.each(["ongoing", "abandoned", "failed"])("an expired account that is %s", (status) => {
  let reference;

  beforeEach(async () => {
    reference = await showAccount();
    letTimePass(30 * MINUTE);
    shop.gateway.report(reference, { status });
    await runDueJobs();
  });

  test("frees its stock, and its checks end with no alarm", async () => {
    expect(stateOf(reference)).toBe("expired");
    expect(findOrder(someoneElseChecksOut()).status).toBe("checkout");

    await runFor(84 * HOUR, 6 * HOUR);
    expect([countFailedChecks(), countPaymentProblems()]).toEqual([0, 0]);
  });

  test("places the order for a late transfer, even with no webhook", async () => {
    await shop.gateway.pay(reference);
    await runFor(HOUR, 10 * MINUTE);
    expect(findOrder(orderId)).toMatchObject({ status: "processing", moneyState: "paid" });
  });
});

describe("a transfer that comes too late is due back, and the customer is told", () => {
  test.each([
    [
      "stock-gone",
      async () => {
        letTimePass(30 * MINUTE);
        await buy(shop.gateway, product);
      },
    ],
    ["already-paid", () => payByCard(shop.gateway, orderId)],
    [
      "order-cancelled",
      () => {
        placeUnpaid(orderId, "on-delivery");
        cancelOrder(orderId, { actorId: NO_ACTOR });
      },
    ],
  ])("%s", async (problem, meanwhile) => {
    const reference = await showAccount();
    await meanwhile();
    expect(stateOf(reference)).not.toBe("open");

    await shop.gateway.pay(reference);
    await hearWebhook();
    expect(findPayment(reference).problem).toBe(problem);
    expect(findOrder(orderId).balance.refundDue).toBe(naira(5000));
    expect(mailTo(customer)).toContain("payment-unusable");
  });
});

test("an unpaid order outlives its deadline while its account is open", async () => {
  placeUnpaid(orderId, "transfer");
  letTimePass(24 * HOUR - MINUTE);
  answerChargeWith({ account_expires_at: new Date(Date.now() + 2 * HOUR).toISOString() });
  await showAccount();

  await runFor(110 * MINUTE, 10 * MINUTE);
  expect(findOrder(orderId).status).toBe("processing");
  await runFor(3 * HOUR, 30 * MINUTE);
  expect(findOrder(orderId).status).toBe("cancelled");
});
