import { Form, Link } from "@remix-run/react";
import { describePrices, type RepricingLine } from "~/lib/catalogue/repricing";
import { formatDateTime } from "~/lib/dates";
import { Badge } from "../../ui/badge";
import { SubmitButton } from "../../ui/button";
import { Table, type Column } from "../../ui/table";

const LINE_COLUMNS: Column<RepricingLine>[] = [
  {
    heading: "Product",
    kind: "lead",
    cell: ({ productId, name }) => <Link to={`/admin/products/${productId}/prices`}>{name}</Link>,
  },
  { heading: "Now", kind: "number", cell: ({ before }) => describePrices(before) },
  {
    heading: "New",
    kind: "number",
    cell: ({ after }) => (after ? <strong>{describePrices(after)}</strong> : "No change"),
  },
  {
    heading: "Note",
    cell: ({ after, note }) => note && <Badge tone={after ? "warn" : "plain"}>{note}</Badge>,
  },
];

export function NewPrices({ lines }: { lines: RepricingLine[] }) {
  return <Table caption="New prices" rows={lines} columns={LINE_COLUMNS} />;
}

interface Repricing {
  id: number;
  summary: string;
  productCount: number;
  createdAt: number;
  undoneAt: number | null;
  hasEnded: boolean;
}

const REPRICING_COLUMNS: Column<Repricing>[] = [
  { heading: "Change", kind: "lead", cell: ({ summary }) => summary },
  { heading: "When", cell: ({ createdAt }) => formatDateTime(createdAt) },
  { heading: "Products", kind: "number", cell: ({ productCount }) => productCount },
  {
    heading: "Actions",
    kind: "actions",
    cell: ({ id, summary, undoneAt, hasEnded }) =>
      undoneAt === null && !hasEnded ? (
        <Form method="post" action={`/admin/reprice/${id}/undo`}>
          <SubmitButton variant="quiet" small aria-label={`Undo ${summary}`}>
            Undo
          </SubmitButton>
        </Form>
      ) : (
        <Badge tone="plain">{undoneAt === null ? "Ended" : "Undone"}</Badge>
      ),
  },
];

export function Repricings({ repricings }: { repricings: Repricing[] }) {
  return <Table caption="Earlier changes" rows={repricings} columns={REPRICING_COLUMNS} />;
}
