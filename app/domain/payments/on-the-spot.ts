import type { ActorId } from "~/lib/audit";
import { TENDERS, type Tenders } from "~/lib/counter/tenders";
import type { Kobo } from "~/lib/money";
import type { OrderDetail } from "~/lib/orders/order";
import { customerRow } from "../customers/records";
import { toFoundCustomer } from "../customers/search";
import { discardUnsent } from "../outbox";
import { confirmTransfer, recordCash, recordPos, spendStoreCredit } from "./by-hand";

export const RECORD_TENDER = {
  "store-credit": spendStoreCredit,
  pos: recordPos,
  transfer: confirmTransfer,
  cash: recordCash,
};

/** Records what is paid as an order is entered. The order's own mail is the receipt for all of it. */
export function takeTenders(
  orderId: string,
  { paid, change }: { paid: Tenders; change?: Kobo },
  actorId: ActorId,
): void {
  for (const tender of TENDERS) {
    const amount = paid[tender];
    if (!amount) continue;
    const receipt = { orderId, amount, actorId, change };
    const payment = RECORD_TENDER[tender](receipt);
    discardUnsent({ kind: "payment-received", paymentId: payment.id });
  }
}

/** The store credit that an order could draw on, if there is any. */
export function storeCreditFor(order: Pick<OrderDetail, "customerId" | "userId" | "channel">) {
  const record = order.customerId === null ? undefined : customerRow(order.customerId);
  if (!record?.storeCredit) return null;
  const isTheirLogin = order.userId !== null && order.userId === record.userId;
  return {
    balance: record.storeCredit,
    owner: toFoundCustomer(record).label,
    /** Only a typed phone or email says that the order is theirs. */
    isInDoubt: order.channel === "web" && !isTheirLogin,
  };
}
