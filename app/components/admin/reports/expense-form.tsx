import { EXPENSE_KINDS, type ExpenseKind } from "~/lib/reports/expenses";
import { EchoedField, HiddenField } from "../../forms/field-group";
import { Field, FieldRow, SelectField } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";

type Values = Record<"paidOn" | "amount" | "kind" | "note" | "formId" | "opened", string>;

interface Props {
  values: Partial<Values>;
  /** For a parcel's cost, which can be of no other kind. */
  onlyKind?: ExpenseKind;
  submitLabel: string;
}

export function ExpenseForm({ values, onlyKind, submitLabel }: Props) {
  const [form, fields] = useShopForm<Values>({ defaultValue: values });
  const kinds = Object.entries(EXPENSE_KINDS).filter(([kind]) => !onlyKind || kind === onlyKind);
  return (
    <ShopForm form={form}>
      <EchoedField field={fields.opened} />
      <HiddenField field={fields.formId} />
      <FieldRow>
        <Field
          field={fields.amount}
          label="Amount (₦)"
          inputMode="decimal"
          autoComplete="off"
          required
        />
        <SelectField field={fields.kind} label="For" required>
          {!onlyKind && <option value="">Choose</option>}
          {kinds.map(([kind, label]) => (
            <option key={kind} value={kind}>
              {label}
            </option>
          ))}
        </SelectField>
        <Field field={fields.paidOn} label="Date" type="date" required />
        <Field field={fields.note} label="Note (optional)" autoComplete="off" />
      </FieldRow>
      <div>
        <SubmitButton small>{submitLabel}</SubmitButton>
      </div>
    </ShopForm>
  );
}
