import { transaction } from "~/db/connection";
import { Refusal } from "~/lib/refusal";
import { placedOrderRow, recordEvent } from "../records";
import { cancelOrder } from "./cancel";

/** The buyer would not take a parcel that was still to be paid for, and it is back in the shop. */
export function returnRefusedParcel(orderId: string, actorId?: number): void {
  transaction(() => {
    const { status, paid, total } = placedOrderRow(orderId);
    if (status !== "shipped" || paid >= total) {
      throw new Refusal("Only a parcel that is out and not paid for can be marked as refused", {
        kind: "conflict",
      });
    }
    recordEvent(orderId, "The buyer refused the parcel", actorId);
    cancelOrder(orderId, { returned: true, actorId });
  });
}
