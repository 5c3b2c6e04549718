import { Link } from "@remix-run/react";
import { formatDateTime } from "~/lib/dates";
import type { RecentRestore } from "~/lib/reports/dashboard";
import { Callout } from "../../ui/callout";

export function Restored({ at, soundUntil, isListed }: RecentRestore) {
  return (
    <Callout tone="warn">
      <strong>{`The shop was restored from a backup on ${formatDateTime(at)}`}</strong>
      <p>
        {`What happened after ${formatDateTime(soundUntil)} may be missing. Check your bank account and your riders for transfers and cash since then. No unpaid order is cancelled in the first day. `}
        {isListed ? (
          <>
            Any card payment without its order is under{" "}
            <Link to="/admin/payments">Where is my money?</Link>
          </>
        ) : (
          "Card payments since then are listed once Paystack has answered."
        )}
      </p>
    </Callout>
  );
}
