import { Form } from "@remix-run/react";
import { type SaleOnShow, describeSaleDates, saleName } from "~/lib/catalogue/sale-prices";
import { formatNaira } from "~/lib/money";
import { capitalise } from "~/lib/text";
import { fieldsOf } from "../../forms/field-at";
import { Field } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { Badge } from "../../ui/badge";
import { SubmitButton } from "../../ui/button";
import { Table, type Column } from "../../ui/table";
import { Panel } from "../page";
import { SaleDateFields } from "./panels";

function describeRange({ range }: SaleOnShow): string {
  if (!range) return "None below the regular price";
  return [...new Set([range.lowest, range.highest])].map(formatNaira).join(" to ");
}

const COLUMNS: Column<SaleOnShow>[] = [
  {
    heading: "Dates",
    kind: "lead",
    cell: (sale) => capitalise(describeSaleDates(sale)) || "Until you remove it",
  },
  { heading: "Price", kind: "number", cell: describeRange },
  {
    heading: "Status",
    cell: ({ isOn, isOverlapped }) => (
      <>
        <Badge tone={isOn ? "good" : "plain"}>{isOn ? "On now" : "To come"}</Badge>{" "}
        {isOverlapped && <Badge tone="warn">Overlaps</Badge>}
      </>
    ),
  },
  {
    heading: "Actions",
    kind: "actions",
    cell: (sale) => (
      <Form method="post">
        <input type="hidden" name="saleStartsAt" value={sale.saleStartsAt ?? ""} />
        <input type="hidden" name="saleEndsAt" value={sale.saleEndsAt ?? ""} />
        <SubmitButton
          variant="quiet"
          small
          name="intent"
          value="end"
          aria-label={`Remove the ${saleName(sale)}`}
        >
          Remove
        </SubmitButton>
      </Form>
    ),
  },
];

export function SalesPanel({ sales }: { sales: SaleOnShow[] }) {
  const [form] = useShopForm();
  const field = fieldsOf(form);
  return (
    <Panel title="Sales">
      {sales.length > 0 && <Table caption="Sales" rows={sales} columns={COLUMNS} />}
      {sales.some(({ isOverlapped }) => isOverlapped) && (
        <p className="small muted">While sales overlap, the lower price is charged.</p>
      )}
      <ShopForm form={form}>
        <Field
          field={field("off")}
          label="Sale price or percent off"
          hint="Such as 4000, or 20%."
          autoComplete="off"
        />
        <SaleDateFields field={field} />
        <div>
          <SubmitButton variant="secondary">Add a sale</SubmitButton>
        </div>
      </ShopForm>
    </Panel>
  );
}
