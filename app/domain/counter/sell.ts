import { transaction } from "~/db/connection";
import { now } from "~/lib/clock";
import { splitPayment, TENDERS, type CounterMethod, type Tenders } from "~/lib/counter/tenders";
import { formatNaira, type Kobo } from "~/lib/money";
import { can } from "~/lib/permissions";
import { Refusal } from "~/lib/refusal";
import type { User } from "~/lib/users";
import { enteredWith, placeEntry } from "../orders/placing/enter";
import { customerOf, quoteEntry, type EntryTerms } from "../orders/placing/entry-terms";
import { updateOrder } from "../orders/records";
import { queueOwnerMail } from "../outbox";
import { sha256 } from "../random";

export interface CounterSale extends Omit<EntryTerms, "address" | "pickupId" | "deliveryFee"> {
  /** Made when the form opens. It sells once, whichever of its buttons are pressed. */
  formId: string;
  /** The cash handed over, and any parts that are paid in other ways. */
  tenders?: Tenders;
  /** How the rest is paid. */
  method: CounterMethod;
}

const fingerprintOf = (formId: string) => sha256(`counter ${formId}`);

export const saleMadeWith = (formId: string) => enteredWith(fingerprintOf(formId));

/** As if the customer had pressed "I have paid", so that someone looks for it in the bank. */
function awaitTransfer(orderId: string, amount: Kobo, actor: User): void {
  const news = `A transfer of ${formatNaira(amount)} is said to have been made at the counter`;
  updateOrder(orderId, { claimedAt: now(), claimedAmount: amount }, news, actor.id);
  queueOwnerMail({ kind: "transfer-claim-alert", orderId });
}

/** Sells goods that leave at once, and answers with the order's id. */
export function sellAtCounter(sale: CounterSale, actor: User): string {
  return transaction(() => {
    const repeated = saleMadeWith(sale.formId);
    if (repeated) return repeated.id;

    const terms = { ...sale, takenAway: true };
    const { total } = quoteEntry(terms, actor.id);
    const { paid, change } = splitPayment(total, sale.tenders ?? {}, sale.method);
    if (sale.method === "account" && !customerOf(terms)?.daysToPay) {
      throw new Refusal("Only a customer with days to pay can take goods on account");
    }
    const awaited = can(actor, "confirm-transfers") ? 0 : (paid.transfer ?? 0);
    if (awaited > 0) paid.transfer = 0;

    const [largest = "cash"] = TENDERS.filter((tender) => paid[tender]).sort(
      (a, b) => (paid[b] ?? 0) - (paid[a] ?? 0),
    );
    const method = awaited > 0 || sale.method === "account" ? "transfer" : largest;
    const placing = { fingerprint: fingerprintOf(sale.formId), paid, change };
    const id = placeEntry({ ...terms, channel: "walk-in", method }, placing, actor.id);
    if (awaited > 0) awaitTransfer(id, awaited, actor);
    return id;
  });
}
