import { transaction } from "~/db/connection";
import { onAccepted } from "./progress";
import { paymentRow, type Refund } from "./records";
import { requestRefund, type RefundRequest } from "./request";

/** Money that the owner has already sent back, by transfer or in cash. No money moves here. */
export function recordRefundByHand(request: RefundRequest): Refund {
  return transaction(() => {
    const refund = requestRefund(request, { byHand: true });
    onAccepted(refund, paymentRow(refund.paymentId));
    return refund;
  });
}
