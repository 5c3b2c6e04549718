import { Link } from "@remix-run/react";
import type { Order } from "~/lib/orders";
import { Badge } from "../../ui/badge";
import { Callout } from "../../ui/callout";

const FATES = { recalled: "has been recalled", expired: "has expired" };

interface Props {
  order: Pick<Order, "id" | "status" | "lines">;
}

export function RecallFlag({ order }: Props) {
  const isFlagged =
    order.status === "processing" &&
    order.lines.some((line) => line.batches.some(({ state }) => state === "recalled"));
  return isFlagged ? <Badge tone="bad">Recalled batch</Badge> : null;
}

/** Warns of what must not go in a parcel that has yet to leave. */
export function StoppedBatches({ order }: Props) {
  const warnings = order.lines.flatMap(({ name, batches }) =>
    batches.flatMap(({ number, state }) =>
      state === "recalled" || state === "expired"
        ? [`Batch ${number} of ${name} ${FATES[state]}.`]
        : [],
    ),
  );
  if (order.status !== "processing" || warnings.length === 0) return null;

  return (
    <Callout tone="bad">
      <strong>Do not send this as it is.</strong> {[...new Set(warnings)].join(" ")}{" "}
      <Link to={`/admin/orders/${order.id}/batches`}>Pack another batch</Link>
    </Callout>
  );
}
