import { Link, useActionData, useLocation } from "@remix-run/react";
import { formatNaira } from "~/lib/money";
import { describeDebt } from "~/lib/orders/link";
import { totalNow, type EditOutcome, type Order } from "~/lib/orders/order";
import { Totals } from "../../orders/totals";
import { SubmitButton } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { Panel } from "../page";

function moneyAfter(order: Order): string {
  const { owing, refundDue } = order.balance;
  const news = [
    owing > 0 && `${formatNaira(owing)} will be owing.`,
    refundDue > 0 && `A refund of ${formatNaira(refundDue)} will be due.`,
  ];
  const nothing = describeDebt(order) || "Nothing will be owing, and no refund due.";
  return news.filter(Boolean).join(" ") || nothing;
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
          {preview.cautions.map((caution) => (
            <Callout key={caution} tone="info">
              {caution}
            </Callout>
          ))}
          <input type="hidden" name="shownTotal" value={totalNow(preview.order)} />
          <SubmitButton busyLabel="Saving…">{verb}</SubmitButton>
        </Panel>
      ) : (
        <SubmitButton>See the new total</SubmitButton>
      )}
    </div>
  );
}
