import { Link } from "@remix-run/react";
import { formatNaira } from "~/lib/money";
import { bestBefore, type Batch, type BatchState } from "~/lib/stock/batches";
import { plural } from "~/lib/text";
import { Badge, type Tone } from "../../ui/badge";
import { ConfirmLink } from "../../ui/confirm";
import { Table, type Column } from "../../ui/table";

export const BATCH_SECTIONS = [
  { to: "/admin/batches", label: "Expiry" },
  { to: "/admin/batches/recall", label: "Recall" },
];

const STATES: Record<BatchState, [Tone, string]> = {
  good: ["good", "Selling"],
  "short-dated": ["warn", "Near expiry"],
  expired: ["bad", "Expired"],
  recalled: ["bad", "Recalled"],
};

export function BatchBadge({ state }: { state: BatchState }) {
  const [tone, words] = STATES[state];
  return <Badge tone={tone}>{words}</Badge>;
}

export const writeOffQuestion = ({ units, productName, number }: Batch) =>
  `Write off ${plural(units, "unit")} of ${productName}, batch ${number}?`;

export const recallQuestion = ({ productName, number }: Batch) =>
  `Recall ${productName}, batch ${number}?`;

export function WriteOffLink({ batch, back }: { batch: Batch; back: string }) {
  const to = `/admin/batches/${batch.id}/write-off?${new URLSearchParams({ back })}`;
  return (
    <ConfirmLink to={to} question={writeOffQuestion(batch)} verb="Write off">
      Write off
    </ConfirmLink>
  );
}

export function RecallLink({ batch }: { batch: Batch }) {
  const to = `/admin/batches/${batch.id}/recall`;
  return (
    <ConfirmLink variant="secondary" to={to} question={recallQuestion(batch)} verb="Recall">
      Recall
    </ConfirmLink>
  );
}

function Name({ id, number, productName }: Batch) {
  return (
    <>
      <Link to={`/admin/batches/${id}`}>{number}</Link>
      <p className="small muted">{productName}</p>
    </>
  );
}

const COLUMNS: Column<Batch>[] = [
  { heading: "Batch", kind: "lead", cell: (batch) => <Name {...batch} /> },
  { heading: "Best before", cell: ({ expiresAt }) => bestBefore(expiresAt) },
  { heading: "Status", cell: ({ state }) => <BatchBadge state={state} /> },
  { heading: "On hand", kind: "number", cell: ({ units }) => units },
  { heading: "At cost", kind: "number", cell: ({ atCost }) => formatNaira(atCost) },
];

export function BatchTable({
  batches,
  action,
}: {
  batches: Batch[];
  action?: Column<Batch>["cell"];
}) {
  const last: Column<Batch>[] = action
    ? [{ heading: "Actions", kind: "actions", cell: action }]
    : [];
  return <Table caption="Batches" rows={batches} columns={[...COLUMNS, ...last]} />;
}
