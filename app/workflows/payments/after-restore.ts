import { transaction } from "~/db/connection";
import { forget, recall } from "~/domain/installation";
import { enqueue } from "~/domain/jobs";
import { findPayment, isSettled, latestPaymentActivity } from "~/domain/payments/attempts";
import { settlePayment } from "~/domain/payments/settle";
import { checkRefundsLater } from "~/domain/refunds/records";
import { DAY, MINUTE } from "~/lib/clock";
import { listCharges } from "~/services/paystack/transactions";
import { forgetTroubles } from "../health/troubles";
import { shop } from "../shop";

/** A charge made just before the backup may not have been reported by then. */
const OVERLAP = 10 * MINUTE;

/** A restored database is marked as one. Whatever opens it first asks for the money since. */
export function catchUpIfRestored(): void {
  if (!recall("restored")) return;
  transaction(() => {
    enqueue("list-charges", { since: latestPaymentActivity() - OVERLAP }, { key: "list-charges" });
    forgetTroubles();
    forget("webhooks-until");
    forget("restored");
  });
}

/** Settles the charges that the shop was waiting for, and puts the rest before the owner. */
export async function accountForChargesSince(since: number): Promise<"done" | "later"> {
  const { paystack } = shop();
  // The owner may have yet to enter her key on the new server.
  if (!paystack) return "later";

  // Paystack may filter by when a payment was started, which can be hours before it was made.
  for await (const charge of listCharges(paystack, since - DAY)) {
    const known = findPayment(charge.reference);
    if (!known && charge.paidAt < since) continue;

    if (!known || !isSettled(known)) settlePayment(charge);
    else if (charge.isReversed) checkRefundsLater(known.id, 0);
  }
  return "done";
}
