import { bestBefore, type LineToPack } from "~/lib/stock/batches";
import { fieldsOf, type FieldAt } from "../../forms/field-at";
import { Field, FieldRow } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";
import { Panel } from "../page";

type Choice = LineToPack["choices"][number];

function hintFor({ batch, onShelf }: Choice): string {
  if (batch?.state === "recalled") return "Recalled. Do not send it.";
  if (batch?.state === "expired") return "Expired. Do not send it.";
  return `${batch ? `Best before ${bestBefore(batch.expiresAt)}. ` : ""}${onShelf} more to spare.`;
}

function Line({ line, path, field }: { line: LineToPack; path: string; field: FieldAt }) {
  return (
    <Panel title={`${line.units} × ${line.name}`}>
      <input type="hidden" name={`${path}.id`} value={line.id} />
      <FieldRow>
        {line.choices.map((choice, index) => (
          <div key={choice.batchId}>
            <input
              type="hidden"
              name={`${path}.portions[${index}].batchId`}
              value={choice.batchId ?? ""}
            />
            <Field
              field={field(`${path}.portions[${index}].quantity`)}
              label={choice.batch ? `Batch ${choice.batch.number}` : "No batch"}
              hint={hintFor(choice)}
              inputMode="numeric"
            />
          </div>
        ))}
      </FieldRow>
    </Panel>
  );
}

export function RepackForm({ lines }: { lines: LineToPack[] }) {
  const asPacked = lines.map(({ choices }) => ({
    portions: choices.map(({ packed }) => ({ quantity: String(packed) })),
  }));
  const [form] = useShopForm({ defaultValue: { lines: asPacked } });
  return (
    <ShopForm form={form} autoComplete="off">
      <p className="muted">Enter how many of each batch are really in the parcel.</p>
      {lines.map((line, index) => (
        <Line key={line.id} line={line} path={`lines[${index}]`} field={fieldsOf(form)} />
      ))}
      <div>
        <SubmitButton>Save batches</SubmitButton>
      </div>
    </ShopForm>
  );
}
