import { needsAddress } from "~/lib/orders/link";
import type { Progress } from "~/lib/orders/order";
import { Refusal } from "~/lib/refusal";
import { countTry, requireUnderLimit } from "../users/throttle";
import { ordersNumbered } from "./records";
import { toOrder } from "./view";

interface Question {
  orderNumber: string;
  phone: string;
  /** The network address that asks, if it is known. */
  from?: string;
}

/**
 * Only misses count towards the limits: those of the number, of the phone and of the network.
 * Call it outside any transaction, which a refusal would undo along with the count.
 */
export function trackOrder({ orderNumber, phone, from }: Question) {
  const limits = [
    ["track", orderNumber],
    ["track", phone],
    ["track-network", from],
  ] as const;
  for (const [limit, who] of limits) requireUnderLimit(limit, who);

  const [row] = ordersNumbered(orderNumber);
  if (!row || row.status === "checkout" || ![row.phone, row.address?.phone].includes(phone)) {
    for (const [limit, who] of limits) countTry(limit, who);
    // One message for every reason, so that a miss does not say which half was right.
    throw new Refusal(
      "We found no order with that number and phone. Check both against your confirmation.",
      { kind: "missing" },
    );
  }

  const { number, status, pickup, date, estimatedDelivery, shippedAt, deliveredAt, cancelledAt } =
    toOrder(row);
  const progress: Progress = {
    number,
    status,
    pickup,
    date,
    estimatedDelivery,
    shippedAt,
    deliveredAt,
    cancelledAt,
  };
  const awaitsPayment = status === "processing" && row.waitsFor.includes("payment");
  return { progress, awaitsPayment, awaitsAddress: needsAddress(row) };
}
