import { setTimeout as sleep } from "node:timers/promises";
import { orderRow, recordEvent } from "~/domain/orders/records";
import { markAttemptFailed } from "~/domain/payments/attempts";
import { takesInstantTransferOf } from "~/domain/payments/methods";
import {
  awaitedTransferOf,
  openTransferOf,
  recordAccount,
} from "~/domain/payments/one-off-accounts";
import { HOLD_TIME } from "~/domain/stock/holds";
import { spendTry } from "~/domain/users/throttle";
import { now, SECOND } from "~/lib/clock";
import type { Kobo } from "~/lib/money";
import { causeOfRefusal } from "~/lib/payments/refused-start";
import { Refusal } from "~/lib/refusal";
import { openAccount } from "~/services/paystack/instant-transfer";
import { setTrouble } from "../health/troubles";
import { log, shop } from "../shop";
import { openTransaction, refuseStart } from "./begin";
import { confirmPayment } from "./confirm";

const PAGES_PATIENCE = 3 * SECOND;

/** By order. A second tap joins the first, which is still waiting for Paystack. */
const opening = new Map<string, Promise<string>>();

export function offersInstantTransfer(amount: Kobo): boolean {
  return shop().paystack !== undefined && takesInstantTransferOf(amount);
}

/** Cards may well work when transfers do not, so only a refused email is held against both. */
function refuseTransfer(orderId: string, reference: string, reason: string): Refusal {
  const cause = causeOfRefusal(reason);
  if (cause === "email") return refuseStart(reference, reason);

  markAttemptFailed(reference);
  recordEvent(orderId, `Paystack refused an instant transfer (${reference}). It said: ${reason}`);
  if (cause === "shop") setTrouble("instant-transfer-refused", `Paystack says: ${reason}`);
  return new Refusal(
    "Paystack cannot take an instant transfer for this order, and you have not been charged. Please choose another way to pay.",
    { kind: "unavailable" },
  );
}

async function openNewAccount(orderId: string, typedEmail: string | undefined): Promise<string> {
  // Each account holds the stock for longer.
  spendTry("instant-transfer", orderId);

  const { reference, ...account } = await openTransaction(orderId, typedEmail, {
    open: (paystack, attempt) =>
      openAccount(paystack, { ...attempt, expiresAt: now() + HOLD_TIME }),
    refused: (reference, reason) => refuseTransfer(orderId, reference, reason),
  });
  recordAccount(orderId, reference, account);
  setTrouble("instant-transfer-refused", undefined);
  return reference;
}

/** Answers with the reference of an order's one open account, which it asks Paystack for if need be. */
export async function beginInstantTransfer(orderId: string, typedEmail?: string): Promise<string> {
  const begun = openTransferOf(orderId)?.reference ?? opening.get(orderId);
  if (begun) return begun;

  const { owing } = orderRow(orderId);
  if (owing > 0 && !offersInstantTransfer(owing)) {
    throw new Refusal("Instant transfer is not offered for this order");
  }
  const reference = openNewAccount(orderId, typedEmail).finally(() => opening.delete(orderId));
  opening.set(orderId, reference);
  return reference;
}

/** Asks Paystack, since a webhook can be lost. A slow answer is left to settle by itself. */
export async function lookForTransfer(reference: string): Promise<void> {
  const asking = confirmPayment(reference).catch((error: unknown) =>
    log.error(error, "A transfer could not be looked for"),
  );
  await Promise.race([asking, sleep(PAGES_PATIENCE, undefined, { ref: false })]);
}

/** For just before a customer pays another way, since they may have sent the money already. */
export async function lookForAwaitedTransfer(orderId: string): Promise<void> {
  const awaited = awaitedTransferOf(orderId);
  if (awaited) await lookForTransfer(awaited.reference);
}
