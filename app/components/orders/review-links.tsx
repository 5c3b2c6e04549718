import { Link } from "@remix-run/react";
import type { Order } from "~/lib/orders/order";
import { Callout } from "../ui/callout";

/** Invites the buyer of a delivered order to review what was in it. */
export function ReviewLinks({ order }: { order: Pick<Order, "status" | "userId" | "lines"> }) {
  if (order.status !== "delivered" || order.userId === null) return null;
  const names = new Map(order.lines.map(({ productId, name }) => [productId, name]));
  return (
    <Callout>
      <div className="stack">
        <strong>How was it?</strong>
        {[...names].map(([id, name]) => (
          <Link key={id} to={`/product/${id}/review`}>{`Review ${name}`}</Link>
        ))}
      </div>
    </Callout>
  );
}
