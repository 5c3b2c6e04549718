import { transaction } from "~/db/connection";
import type { ActorId } from "~/lib/audit";
import { sum, type Kobo } from "~/lib/money";
import { refileOrder } from "../customers/filing";
import { placedOrderRow, updateOrder } from "../orders/records";
import { discardUnsent, queueMail } from "../outbox";
import { paymentsOfOrder } from "../payments/attempts";

export function changeGivenOn(orderId: string): Kobo {
  const paid = paymentsOfOrder(orderId).filter(({ status }) => status === "paid");
  return sum(paid.map(({ changeGiven }) => changeGiven ?? 0));
}

/** The order keeps the address, so that erasing its customer finds this mail too. */
export function mailReceipt(orderId: string, email: string, actorId: ActorId): void {
  transaction(() => {
    if (placedOrderRow(orderId).email !== email) {
      updateOrder(orderId, { email }, "Email given for the receipt", actorId);
      refileOrder(orderId, { isChecked: true });
    }
    const receipt = { kind: "receipt", orderId } as const;
    discardUnsent(receipt);
    queueMail(email, receipt);
  });
}
