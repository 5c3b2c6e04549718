import { and, eq } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { bankReversals, payments } from "~/db/schema";
import type { ActorId } from "~/lib/audit";
import { formatNaira } from "~/lib/money";
import {
  formatMoment,
  STATEMENT_PAGE,
  type BankCreditChoice,
  type UnclearReversal,
} from "~/lib/payments/statement";
import { Refusal } from "~/lib/refusal";
import { audit } from "../../audit-log";
import { paymentRow } from "../../refunds/records";
import { confirmTransfer } from "../by-hand";
import { undoPayment } from "../undo";
import { handPaymentsOf } from "./candidates";
import { bankCredit, freeBankCredit, updateBankCredit, type BankCredit } from "./records";

// What a person decides about a credit. Each refuses a form that was opened before another decision.

const conflict = (message: string) => new Refusal(message, { kind: "conflict" });

function openCredit(id: number): BankCredit {
  const credit = bankCredit(id);
  if (credit.isReversed)
    throw conflict("That transfer was reversed, so it cannot pay for an order");
  if (credit.paymentId !== null) throw conflict("That credit has already been put to an order");
  if (credit.isSetAside) throw conflict("That credit has been set aside");
  return credit;
}

function auditCredit(credit: BankCredit, news: string, actorId: ActorId): void {
  const message = `Bank credit of ${formatNaira(credit.amount)}, ${formatMoment(credit)}: ${news}`;
  audit({ topic: "money", message, path: STATEMENT_PAGE, actorId });
}

/** On the payment, it keeps the same transfer from being typed in by hand as well. */
function referenceIfUnused({ reference }: BankCredit): string | undefined {
  if (reference === null) return undefined;
  const used = db.select().from(payments).where(eq(payments.bankReference, reference)).get();
  return used ? undefined : reference;
}

export function putBankCreditToOrder(choice: BankCreditChoice, actorId: ActorId): void {
  transaction(() => {
    const { orderId, paymentId, seen } = choice;
    const credit = openCredit(choice.creditId);
    const { amount } = credit;

    if (!paymentId) {
      const bankReference = referenceIfUnused(credit);
      const payment = confirmTransfer({ orderId, amount, bankReference, seen, actorId });
      return updateBankCredit(credit.id, { paymentId: payment.id, wasByHand: false });
    }

    const transfer = handPaymentsOf([orderId]).find(({ hand }) => hand?.paymentId === paymentId);
    if (transfer?.amount !== amount) {
      throw conflict("That transfer has been undone, or matched to another credit");
    }
    updateBankCredit(credit.id, { paymentId, wasByHand: true });
    auditCredit(credit, `already confirmed on order #${transfer.order.number}`, actorId);
  });
}

/** Takes every choice or skips it, if it no longer fits, and answers with how many it took. */
export function putBankCreditsToOrders(choices: BankCreditChoice[], actorId: ActorId): number {
  function isTaken(choice: BankCreditChoice): boolean {
    try {
      putBankCreditToOrder(choice, actorId);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }
  return transaction(() => choices.filter(isTaken).length);
}

/** Undoes the payment that the credit made. One that was confirmed by hand stands without it. */
export function takeBankCreditOffOrder(
  creditId: number,
  paymentId: number,
  actorId: ActorId,
): void {
  transaction(() => {
    const credit = bankCredit(creditId);
    if (credit.paymentId !== paymentId) throw conflict("That has already been undone");
    if (!credit.wasByHand || credit.isReversed) return undoPayment(paymentId, actorId);

    freeBankCredit(paymentId, paymentRow(paymentId).orderId);
    auditCredit(credit, "not the transfer that was confirmed by hand", actorId);
  });
}

/** For a reversed credit, this says that the owner knows, and lets its payment stand. */
export function setBankCreditAside(creditId: number, actorId: ActorId): void {
  transaction(() => {
    const credit = bankCredit(creditId);
    if (credit.isSetAside) return;
    if (!credit.isReversed) openCredit(creditId);
    updateBankCredit(creditId, { isSetAside: true });
    auditCredit(credit, credit.isReversed ? "reversal seen" : "set aside as not a sale", actorId);
  });
}

export function bringBankCreditBack(creditId: number, actorId: ActorId): void {
  transaction(() => {
    const credit = bankCredit(creditId);
    if (!credit.isSetAside) return;
    updateBankCredit(creditId, { isSetAside: false });
    auditCredit(credit, "no longer set aside", actorId);
  });
}

export function markReversalSeen(
  { of, id }: Pick<UnclearReversal, "of" | "id">,
  actorId: ActorId,
): void {
  if (of === "credit") return setBankCreditAside(id, actorId);
  transaction(() => {
    const isUnseen = and(eq(bankReversals.id, id), eq(bankReversals.isSeen, false));
    const reversal = db
      .update(bankReversals)
      .set({ isSeen: true })
      .where(isUnseen)
      .returning()
      .get();
    if (!reversal) return;
    const message = `Bank reversal of ${formatNaira(reversal.amount)}, ${formatMoment(reversal)}: seen`;
    audit({ topic: "money", message, path: STATEMENT_PAGE, actorId });
  });
}
