import { Link } from "@remix-run/react";
import { formatDateTime } from "~/lib/dates";
import type { Batch } from "~/lib/stock/batches";
import { MOVEMENT_WORDS, type AdjustmentReason, type StockEntry } from "~/lib/stock/movements";
import { signed } from "~/lib/stock/sheet";
import { fieldsOf } from "../../forms/field-at";
import { HiddenField } from "../../forms/field-group";
import { Field, FieldRow, SelectField } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";
import { Table, type Column } from "../../ui/table";

const EFFECTS: Record<AdjustmentReason, string> = {
  received: "Received: add",
  return: "Returned: add",
  damaged: "Damaged or lost: take away",
  count: "Counted: set to",
};

export function AdjustmentForm({ ledgerMark, batches }: { ledgerMark: number; batches: Batch[] }) {
  const [form] = useShopForm({ defaultValue: { ledgerMark } });
  const field = fieldsOf(form);
  return (
    <ShopForm form={form}>
      <HiddenField field={field("ledgerMark")} />
      <FieldRow>
        <SelectField field={field("reason")} label="Reason">
          {Object.entries(EFFECTS).map(([reason, words]) => (
            <option key={reason} value={reason}>
              {words}
            </option>
          ))}
        </SelectField>
        <Field field={field("quantity")} label="Quantity" inputMode="numeric" autoComplete="off" />
        {batches.length > 0 && (
          <SelectField field={field("batchId")} label="Batch">
            <option value="">The count as a whole</option>
            {batches.map(({ id, number, units }) => (
              <option key={id} value={id}>{`${number} (${units} on hand)`}</option>
            ))}
          </SelectField>
        )}
        <Field field={field("note")} label="Note" autoComplete="off" />
      </FieldRow>
      <div>
        <SubmitButton>Adjust stock</SubmitButton>
      </div>
    </ShopForm>
  );
}

function Cause({ reason, order, batch, note }: StockEntry) {
  return (
    <>
      {MOVEMENT_WORDS[reason]}{" "}
      {order && <Link to={`/admin/orders/${order.id}`}>{`#${order.number}`}</Link>}
      {batch && <p className="muted">{`Batch ${batch}`}</p>}
      {note && <p className="muted">{note}</p>}
    </>
  );
}

const COLUMNS: Column<StockEntry>[] = [
  { heading: "When", kind: "lead", cell: ({ createdAt }) => formatDateTime(createdAt) },
  { heading: "Reason", cell: (entry) => <Cause {...entry} /> },
  { heading: "By", cell: ({ actor }) => actor ?? "The shop" },
  {
    heading: "Change",
    kind: "number",
    cell: ({ change }) => signed(change),
  },
  { heading: "Left", kind: "number", cell: ({ balance }) => balance },
];

export function StockHistory({ entries }: { entries: StockEntry[] }) {
  return <Table caption="Stock history" rows={entries} columns={COLUMNS} />;
}
