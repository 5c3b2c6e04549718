import { Link, useActionData, useLocation } from "@remix-run/react";
import { formatNaira } from "~/lib/money";
import { describeDebt } from "~/lib/orders/link";
import type { EditOutcome, Order } from "~/lib/orders/order";
import { Totals } from "../../orders/totals";
import { SubmitButton } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { Panel } from "../page";

function moneyAfter(order: Order): string {
  const { owing, refundDue } = order.balance;
  if (refundDue > 0) return `A refund of ${formatNaira(refundDue)} will be due.`;
  if (owing > 0) return `${formatNaira(owing)} will be owing.`;
  return describeDebt(order) || "Nothing will be owing, and no refund due.";
}

/** The end of a form that edits an order: what it would do, and the button that does it. */
export function EditResult({ outcome, verb }: { outcome: EditOutcome; verb: string }) {
  const { preview, problem, isStale } = outcome;
  const { pathname } = useLocation();
  // What was sent since has its own errors, and this result is for what was typed before.
  const wasRefused = useActionData() !== undefined;

  return (
    <div id="result" className="stack">
      {problem && !wasRefused && (
        <Callout tone="warn">
          {problem} {isStale && <Link to={pathname}>Start again</Link>}
        </Callout>
      )}
      {preview && !wasRefused ? (
        <Panel title="After this">
          <p>{preview.news}</p>
          <Totals totals={preview.order} />
          <p>
            <strong>{moneyAfter(preview.order)}</strong>
          </p>
          <input
            type="hidden"
            name="shownTotal"
            value={preview.order.total - preview.order.credited}
          />
          <SubmitButton busyLabel="Saving…">{verb}</SubmitButton>
        </Panel>
      ) : (
        <SubmitButton>See the new total</SubmitButton>
      )}
    </div>
  );
}
