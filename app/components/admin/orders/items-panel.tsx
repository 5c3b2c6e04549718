import { Form, Link } from "@remix-run/react";
import { formatDate, formatDateTime } from "~/lib/dates";
import { formatNaira } from "~/lib/money";
import { creditName, unitsKept } from "~/lib/orders/credits";
import type { OrderDetail } from "~/lib/orders/order";
import { hasShipped, replacementToUnship } from "~/lib/orders/packing";
import { LineList } from "../../orders/line-list";
import { Totals } from "../../orders/totals";
import { ButtonLink, SubmitButton } from "../../ui/button";
import { ConfirmLink } from "../../ui/confirm";
import { CorrectBatchesLink } from "../batches/stopped-batches";
import { Panel } from "../page";

interface Props {
  order: OrderDetail;
}

function Actions({ order }: Props) {
  const { status, lines } = order;
  return (
    <div className="cluster">
      {status === "processing" && (
        <ButtonLink variant="secondary" small to="change">
          Change the order
        </ButtonLink>
      )}
      {hasShipped(order) && lines.some((line) => unitsKept(line) > 0) && (
        <ButtonLink variant="secondary" small to="return">
          Return or exchange
        </ButtonLink>
      )}
      <CorrectBatchesLink order={order} />
    </div>
  );
}

export function OrderItemsPanel({ order }: Props) {
  return (
    <Panel title="Items" actions={<Actions order={order} />}>
      <LineList lines={order.lines} />
      <Totals totals={order} />
    </Panel>
  );
}

/** A replacement is packed and sent by itself, whatever the order's status. */
export function ReplacementsPanel({ order }: Props) {
  const { id, lines, toPack } = order;
  const replacements = lines.filter((line) => line.parcel > 1 && line.quantity > line.cancelled);
  const parcels = new Map(replacements.map((line) => [line.parcel, line.sentAt]));
  const shown = [...parcels].filter(([parcel, sentAt]) => sentAt !== null || parcel === toPack);
  if (shown.length === 0) return null;

  return (
    <Panel title="Replacement">
      {shown.map(([parcel, sentAt]) => (
        <Form key={parcel} method="post" className="cluster">
          <span>{`Parcel ${parcel}: ${sentAt ? `sent on ${formatDate(sentAt)}` : "to pack"}`}</span>
          <Link to={`/admin/orders/${id}/packing-slip?parcel=${parcel}`}>Its slip</Link>
          {parcel === toPack && (
            <SubmitButton small name="intent" value="ship-replacement">
              Mark as sent
            </SubmitButton>
          )}
          {parcel === replacementToUnship(order) && (
            <SubmitButton variant="quiet" small name="intent" value="unship-replacement">
              Not sent after all
            </SubmitButton>
          )}
        </Form>
      ))}
    </Panel>
  );
}

export function CreditsPanel({ order }: Props) {
  if (order.credits.length === 0) return null;
  return (
    <Panel title="Credit notes">
      <ul className="stack small">
        {order.credits.map((credit) => (
          <li key={credit.id}>
            <p className="cluster">
              <Link to={`credit-notes/${credit.id}`}>{creditName(credit)}</Link>
              <strong>{credit.voidedAt ? "Void" : formatNaira(credit.amount)}</strong>
              {credit.canUndo && (
                <ConfirmLink
                  to={`/admin/orders/${order.id}/credit-notes/${credit.id}/undo`}
                  question="Was this return recorded by mistake?"
                  verb="Undo the return"
                >
                  Undo
                </ConfirmLink>
              )}
            </p>
            <p className="muted">
              {[formatDateTime(credit.createdAt), credit.reason].filter(Boolean).join(" · ")}
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
