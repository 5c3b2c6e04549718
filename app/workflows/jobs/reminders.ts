import { readFact, writeFact } from "~/domain/installation";
import { mailRefill, untoldRefills } from "~/domain/marketing/refills";
import { checkoutsToRemind, mailCheckoutReminder } from "~/domain/marketing/unfinished";
import { mailPaymentReminder, ordersToRemind } from "~/domain/marketing/unpaid";
import { unplacedCheckoutIds } from "~/domain/orders/placing/repeats";
import { orderRow } from "~/domain/orders/records";
import { isSettled, paymentsOfOrder } from "~/domain/payments/attempts";
import { getSettings } from "~/domain/settings";
import { MINUTE, now } from "~/lib/clock";
import { formatDay, isDaytime } from "~/lib/dates";
import { giveWay, mapGivingWay } from "../give-way";
import { confirmPayment } from "../payments/confirm";
import { shop } from "../shop";
import { repeat, type Stop } from "./repeat";

/** A customer may have paid since Paystack was last asked, and its webhook been lost. */
async function isKnownUnpaid(orderId: string): Promise<boolean> {
  const { status, cartId } = orderRow(orderId);
  const ids = status === "checkout" && cartId !== null ? unplacedCheckoutIds(cartId) : [orderId];
  for (const payment of ids.flatMap(paymentsOfOrder)) {
    if (payment.method !== "paystack" || payment.refusal !== null || isSettled(payment)) continue;
    const outcome = await confirmPayment(payment.reference);
    if (outcome !== "abandoned" && outcome !== "failed") return false;
  }
  return true;
}

/** Once a day. */
async function mailRefills(): Promise<void> {
  const today = formatDay(now());
  if (!getSettings("marketing").refillEmails || readFact("refills-mailed-on") === today) return;
  await mapGivingWay(untoldRefills(), mailRefill);
  writeFact("refills-mailed-on", today);
}

/** Puts each reminder that is due in the outbox. Only the one with a deadline goes at night. */
export async function sendReminders(signal?: AbortSignal): Promise<void> {
  if (!shop().mailer) return;
  async function remind(ids: string[], mail: (id: string) => void) {
    for (const id of ids) {
      if (!signal?.aborted && (await isKnownUnpaid(id))) mail(id);
      await giveWay();
    }
  }

  await remind(ordersToRemind(), mailPaymentReminder);
  if (!isDaytime(now())) return;
  await remind(checkoutsToRemind(), mailCheckoutReminder);
  await mailRefills();
}

export function startReminding(): Stop {
  return repeat("Reminding", { after: MINUTE, every: 5 * MINUTE }, sendReminders);
}
