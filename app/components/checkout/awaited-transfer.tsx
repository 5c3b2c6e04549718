import { Link } from "@remix-run/react";
import { formatNaira } from "~/lib/money";
import { instantTransferPath, type AwaitedTransfer } from "~/lib/payments/instant-transfer";
import { Callout } from "../ui/callout";

/** Stands above the ways to pay once a one-off account has been shown. */
export function AwaitedTransferNote({ transfer }: { transfer?: AwaitedTransfer | null }) {
  if (!transfer) return null;
  return (
    <Callout tone="info">
      <strong>{`Have you sent ${formatNaira(transfer.amount)} by instant transfer?`}</strong>
      <p>
        If so, please do not pay again.{" "}
        <Link to={instantTransferPath(transfer.reference)}>Check my transfer</Link>
      </p>
    </Callout>
  );
}
