import { formatNaira, type Kobo } from "~/lib/money";
import type { PaymentMethod } from "~/lib/orders/order";
import { MINIMUM_INSTANT_TRANSFER } from "~/lib/payments/instant-transfer";
import type { BankAccount } from "~/lib/payments/payment";
import { getSettings } from "../settings";

function bankAccount(): BankAccount | null {
  const { bankName, accountName, accountNumber } = getSettings("payments");
  return bankName && accountName && accountNumber ? { bankName, accountName, accountNumber } : null;
}

export function takesTransfers(): boolean {
  return getSettings("payments").transfer && bankAccount() !== null;
}

/** How an order's link asks for money that can no longer be paid the way that was chosen. */
export const fallbackMethod = (): PaymentMethod => (takesTransfers() ? "transfer" : "paystack");

export function takesInstantTransferOf(amount: Kobo): boolean {
  return getSettings("payments").paystackTransfer && amount >= MINIMUM_INSTANT_TRANSFER;
}

/** Where to pay. An order placed to be paid by transfer still is after transfers are switched off. */
export function accountFor(order: { paymentMethod: PaymentMethod }): BankAccount | null {
  return order.paymentMethod === "transfer" || takesTransfers() ? bankAccount() : null;
}

/** Whether a buyer has any way to pay that does not go through Paystack. */
export function sellsWithoutPaystack(): boolean {
  return takesTransfers() || getSettings("payments").onDelivery;
}

/** Why this order cannot be paid for on delivery, if it cannot. */
export function whyNoPayOnDelivery(order: {
  zoneId: number | null;
  total: Kobo;
}): string | undefined {
  const { onDelivery, onDeliveryZones, onDeliveryCap } = getSettings("payments");
  if (!onDelivery) return "This shop does not offer pay on delivery";
  if (!onDeliveryZones.some((id) => id === order.zoneId)) {
    return "Pay on delivery is not offered where this order is going";
  }
  if (order.total > onDeliveryCap) {
    return `Pay on delivery is for orders of up to ${formatNaira(onDeliveryCap)}`;
  }
  return undefined;
}
