import { transaction } from "~/db/connection";
import { forgetFact, writeFact, readFact } from "~/domain/installation";
import { delayJobs, enqueue } from "~/domain/jobs";
import { stopEveryLetter } from "~/domain/marketing/letter-sending";
import { findPayment, isSettled, latestPaymentActivity } from "~/domain/payments/attempts";
import { settlePayment } from "~/domain/payments/settle";
import { checkRefundsLater } from "~/domain/refunds/records";
import { DAY, MINUTE, now } from "~/lib/clock";
import type { RecentRestore } from "~/lib/reports/dashboard";
import { listCharges } from "~/services/paystack/transactions";
import type { Connection } from "~/services/paystack/transport";
import { forgetTroubles, setTrouble } from "../health/troubles";
import { shop } from "../shop";

/** A charge made just before the backup may not have been reported by then. */
const OVERLAP = 10 * MINUTE;

const SHOWN_FOR = 3 * DAY;

const noteRestore = (restore: RecentRestore) => writeFact("last-restore", JSON.stringify(restore));

function lastRestore(): RecentRestore | undefined {
  const stored = readFact("last-restore");
  return stored === undefined ? undefined : JSON.parse(stored);
}

export function recentRestore(): RecentRestore | undefined {
  const restore = lastRestore();
  return restore && now() - restore.at < SHOWN_FOR ? restore : undefined;
}

/** A restored database is marked as one. Whatever opens it first asks for the money since. */
export function catchUpIfRestored(): void {
  if (!readFact("restored")) return;
  transaction(() => {
    const lastAlive = Number(readFact("health-checked-at") ?? 0);
    const soundUntil = Math.max(latestPaymentActivity(), lastAlive);
    noteRestore({ at: now(), soundUntil, isListed: false });
    enqueue("list-charges", { since: soundUntil - OVERLAP }, { key: "list-charges" });
    // An order that the backup has as unpaid may have been paid since.
    delayJobs("expire-order", now() + DAY);
    stopEveryLetter();
    forgetTroubles();
    forgetFact("webhooks-until");
    forgetFact("restored");
  });
}

async function settleCharges(paystack: Connection, since: number): Promise<void> {
  // Paystack may filter by when a payment was started, which can be hours before it was made.
  for await (const charge of listCharges(paystack, since - DAY)) {
    const known = findPayment(charge.reference);
    if (!known && charge.paidAt < since) continue;

    if (!known || !isSettled(known)) settlePayment(charge);
    else if (charge.isReversed) checkRefundsLater(known.id, 0);
  }
}

/** Settles the charges that the shop can place, and puts the rest before the owner. */
export async function accountForChargesSince(since: number): Promise<"done" | "later"> {
  const { paystack } = shop();
  // She may have yet to enter her key on the new server.
  if (!paystack) return "later";

  await settleCharges(paystack, since).catch((error: Error) => {
    setTrouble("charges-unlisted", error.message);
    throw error;
  });
  setTrouble("charges-unlisted", undefined);
  const restore = lastRestore();
  if (restore) noteRestore({ ...restore, isListed: true });
  return "done";
}
