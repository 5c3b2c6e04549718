import type { DiscountCode } from "~/lib/buying/pricing";
import { formatDay } from "~/lib/dates";
import { typedNaira } from "~/lib/money";
import { CheckboxField, Field, FieldRow } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";
import { Panel } from "../page";

function typed(code: DiscountCode) {
  return {
    code: code.code,
    percent: code.percent?.toString(),
    amount: typedNaira(code.amount),
    minimum: typedNaira(code.minimum || null),
    startsAt: code.startsAt === null ? "" : formatDay(code.startsAt),
    endsAt: code.endsAt === null ? "" : formatDay(code.endsAt - 1),
    totalLimit: code.totalLimit?.toString(),
    customerLimit: code.customerLimit?.toString(),
    active: code.active ? "on" : "",
  };
}

export function CodeForm({ code }: { code?: DiscountCode }) {
  const [form, fields] = useShopForm<Record<keyof DiscountCode, string>>({
    defaultValue: code ? typed(code) : { active: "on" },
  });
  return (
    <ShopForm form={form}>
      <Panel>
        <Field
          field={fields.code}
          label="Code"
          hint="Buyers can type it in any letter case."
          autoCapitalize="characters"
          autoComplete="off"
          required
        />
        <FieldRow>
          <Field field={fields.percent} label="Percent off" inputMode="decimal" />
          <Field field={fields.amount} label="Or amount off (₦)" inputMode="decimal" />
        </FieldRow>
        <CheckboxField field={fields.active} label="Switched on" />
      </Panel>
      <Panel title="Limits">
        <p className="small muted">Leave a limit empty to have none.</p>
        <Field field={fields.minimum} label="Minimum order (₦)" inputMode="decimal" />
        <FieldRow>
          <Field field={fields.startsAt} label="First day" type="date" />
          <Field field={fields.endsAt} label="Last day" type="date" />
        </FieldRow>
        <FieldRow>
          <Field field={fields.totalLimit} label="Total uses" inputMode="numeric" />
          <Field field={fields.customerLimit} label="Uses per customer" inputMode="numeric" />
        </FieldRow>
      </Panel>
      <div>
        <SubmitButton>Save code</SubmitButton>
      </div>
    </ShopForm>
  );
}
