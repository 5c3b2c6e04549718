import { formatNaira, type Kobo } from "~/lib/money";
import type { BankAccount } from "~/lib/payments";
import { getSettings } from "../settings";

/** Orders that were placed to be paid into it still need it after transfers are switched off. */
export function bankAccount(): BankAccount | null {
  const { bankName, accountName, accountNumber } = getSettings("payments");
  return bankName && accountName && accountNumber ? { bankName, accountName, accountNumber } : null;
}

export function takesTransfers(): boolean {
  return getSettings("payments").transfer && bankAccount() !== null;
}

/** Why this order cannot be paid for on delivery, if it cannot. */
export function objectionToPayOnDelivery(order: {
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
