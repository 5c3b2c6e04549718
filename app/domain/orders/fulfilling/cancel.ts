import { transaction } from "~/db/connection";
import { now } from "~/lib/clock";
import { formatNaira } from "~/lib/money";
import { queueMail } from "../../outbox";
import { countUnitsSold } from "../placing/place";
import { auditOrder, changeOrder, orderLineRows, placedOrderRow } from "../records";
import { restock } from "./restock";

interface Cancellation {
  /** Whether the goods of an order that shipped have come back fit to sell. */
  returned?: boolean;
  actorId?: number;
}

/** Final. It moves no money: what was paid becomes a refund due. */
export function cancelOrder(id: string, { returned = false, actorId }: Cancellation = {}): void {
  transaction(() => {
    const order = placedOrderRow(id);
    if (order.status === "cancelled") return;

    const ending = { status: "cancelled", cancelledAt: now(), deliveredAt: null } as const;
    changeOrder(id, ending, "Cancelled", actorId);

    auditOrder(order, `order of ${formatNaira(order.total)} cancelled`, actorId);

    const lines = orderLineRows(id);
    countUnitsSold(lines, -1);
    if (order.shippedAt === null || returned) {
      const everything = lines.map((line) => ({ line, units: line.quantity }));
      restock(everything, { orderId: id, reason: "cancellation", actorId });
    }
    queueMail(order.email, { kind: "order-cancelled", orderId: id });
  });
}
