import { and, eq, isNull } from "drizzle-orm";
import { db, transaction } from "~/db/connection";
import { payments } from "~/db/schema";
import { MINUTE, now } from "~/lib/clock";
import { formatNaira, type Kobo } from "~/lib/money";
import type { AccountState, AwaitedTransfer, OneOffAccount } from "~/lib/payments/instant-transfer";
import { cartHasChanged } from "../orders/placing/follow-cart";
import { isOpenCheckout } from "../orders/placing/place";
import { replacementOrSelf, unplacedCheckoutIds } from "../orders/placing/repeats";
import { orderRow, recordEvent, type OrderRow } from "../orders/records";
import { NO_CART } from "../stock/availability";
import { extendHold } from "../stock/holds";
import { findPayment, isSettled, paymentsOfOrder, recheckLater, type Payment } from "./attempts";
import { confirmingOn, SLOWEST_TRANSFER } from "./confirming";

const RECHECK_WHILE_OPEN = 2 * MINUTE;

export type InstantTransfer = Payment & { orderId: string; account: OneOffAccount };

function isInstantTransfer(payment: Payment | undefined): payment is InstantTransfer {
  return Boolean(payment?.account && payment.orderId);
}

export function findInstantTransfer(reference: string): InstantTransfer | undefined {
  const payment = findPayment(reference);
  return isInstantTransfer(payment) ? payment : undefined;
}

function updatePayment(reference: string, changes: Partial<Payment>): void {
  db.update(payments).set(changes).where(eq(payments.reference, reference)).run();
}

/** A checkout keeps its stock for as long as the account takes money. */
export function recordAccount(orderId: string, reference: string, account: OneOffAccount): void {
  transaction(() => {
    updatePayment(reference, { account });
    extendHold(orderId, account.expiresAt);
    recordEvent(orderId, `Paystack gave an account for an instant transfer (${reference})`);
  });
}

/**
 * Paystack opens an account without saying two things: its own id for the payment, by which it
 * reports a rejection, and whether it has added its fee to the amount.
 */
export function completeAccount(
  reference: string,
  { transactionId, amount }: { transactionId: string; amount: Kobo },
): void {
  const transfer = findInstantTransfer(reference);
  if (!transfer || transfer.transactionId !== null) return;

  const account = { ...transfer.account, amount: Math.max(amount, transfer.amount) };
  updatePayment(reference, { transactionId, account });
}

/** The account may or may not work after this, so the customer is given another. */
export function recordRejection(transactionId: string, reason: string): void {
  transaction(() => {
    const where = and(eq(payments.transactionId, transactionId), isNull(payments.receivedAt));
    const transfer = db.select().from(payments).where(where).get();
    if (!isInstantTransfer(transfer) || transfer.account.isRejected) return;

    const { reference, orderId, account } = transfer;
    updatePayment(reference, { status: "failed", account: { ...account, isRejected: true } });
    recordEvent(
      orderId,
      `Paystack turned away a transfer to the account for ${formatNaira(account.amount)} (${reference}). It said: ${reason}`,
    );
  });
}

export function stateOfAccount(transfer: InstantTransfer): AccountState {
  const { account, amount, status } = transfer;
  const order = orderRow(replacementOrSelf(transfer.orderId));
  if (order.status === "cancelled") return "order-cancelled";
  if (order.owing === 0) return "order-paid";
  if (confirmingOn(order.id)) return "confirming";
  if (account.isRejected) return "rejected";
  if (status !== "pending" || account.expiresAt <= now()) return "expired";

  const isOutdated =
    order.status === "checkout" && (!isOpenCheckout(order) || cartHasChanged(order));
  return isOutdated || order.owing !== amount ? "order-changed" : "open";
}

const transfersOf = (orderId: string) => paymentsOfOrder(orderId).filter(isInstantTransfer);

export function openTransferOf(orderId: string): InstantTransfer | undefined {
  return transfersOf(orderId).findLast((transfer) => stateOfAccount(transfer) === "open");
}

export function mayStillArrive(transfer: InstantTransfer): boolean {
  return !isSettled(transfer) && transfer.account.expiresAt + SLOWEST_TRANSFER > now();
}

/** A customer who changes their cart or address gets a new checkout, and may have paid on the old. */
function latestTransferFor({ id, status, cartId }: OrderRow): InstantTransfer | undefined {
  const orderIds = status === "checkout" ? unplacedCheckoutIds(cartId ?? NO_CART) : [id];
  const transfers = orderIds.flatMap(transfersOf);
  return transfers.sort((a, b) => a.id - b.id).at(-1);
}

export function awaitedTransferOf(orderId: string): AwaitedTransfer | undefined {
  const transfer = latestTransferFor(orderRow(orderId));
  if (!transfer || transfer.account.isRejected || !mayStillArrive(transfer)) return undefined;
  return { reference: transfer.reference, amount: transfer.account.amount };
}

/** Keeps its checks from thinning out, so that a lost webhook is noticed while the stock is held. */
export function recheckWhileOpen(reference: string): void {
  const transfer = findInstantTransfer(reference);
  if (!transfer || isSettled(transfer) || transfer.account.expiresAt <= now()) return;
  recheckLater(reference, RECHECK_WHILE_OPEN);
}
