import { Link } from "@remix-run/react";
import { unitsKept } from "~/lib/orders/credits";
import type { Order } from "~/lib/orders/order";
import { batchWarnings } from "~/lib/stock/batches";
import { Badge } from "../../ui/badge";
import { ButtonLink } from "../../ui/button";
import { Callout } from "../../ui/callout";

interface Props {
  order: Pick<Order, "id" | "toPack" | "lines">;
}

const linesToPack = ({ order }: Props) =>
  order.lines.filter((line) => line.parcel === order.toPack && unitsKept(line) > 0);
const statesIn = (props: Props) =>
  linesToPack(props).flatMap((line) => line.batches.map(({ state }) => state));

export function BatchFlag(props: Props) {
  const states = statesIn(props);
  if (states.includes("recalled")) return <Badge tone="bad">Recalled batch</Badge>;
  return states.includes("expired") ? <Badge tone="bad">Expired batch</Badge> : null;
}

/** Warns of what must not go in a parcel that has yet to leave. */
export function StoppedBatches(props: Props) {
  const warnings = new Set(linesToPack(props).flatMap(batchWarnings));
  if (warnings.size === 0) return null;
  return (
    <Callout tone="bad">
      <strong>Do not send this as it is.</strong> {[...warnings].join(" ")}{" "}
      <Link to={`/admin/orders/${props.order.id}/batches`}>Pack another batch</Link>
    </Callout>
  );
}

export function CorrectBatchesLink(props: Props) {
  if (statesIn(props).length === 0) return null;
  return (
    <ButtonLink variant="quiet" small to={`/admin/orders/${props.order.id}/batches`}>
      Correct batches
    </ButtonLink>
  );
}
