import { fieldsOf, type FieldAt } from "../../forms/field-at";
import { CheckboxGroup, EchoedField } from "../../forms/field-group";
import { CheckboxField, Field, FieldRow, TextareaField } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";
import { Disclosure } from "../../ui/disclosure";
import { Panel } from "../page";

interface Props {
  isRule: boolean;
  values: object;
  /** Their names, by id. */
  categories: Record<string, string>;
}

function ScopeFields({ field, categories }: { field: FieldAt } & Pick<Props, "categories">) {
  const isUsed = ["categories", "brands", "products"].some(
    (name) => String(field(name).initialValue ?? "") !== "",
  );
  return (
    <Disclosure title="Only for some products" open={isUsed}>
      <div className="stack">
        <p className="small muted">An item counts if it is any one of these.</p>
        <Field field={field("brands")} label="Brands" hint="Separate them with commas." />
        <TextareaField
          field={field("products")}
          label="Products"
          hint="One on each line: its name or its link. All of its sizes count."
          rows={3}
        />
        <CheckboxGroup field={field("categories")} legend="Categories" choices={categories} />
      </div>
    </Disclosure>
  );
}

export function PromotionForm({ isRule, values, categories }: Props) {
  const [form] = useShopForm({ defaultValue: values });
  const field = fieldsOf(form);
  return (
    <ShopForm form={form}>
      <EchoedField field={field("opened")} />
      <Panel>
        {isRule ? (
          <Field
            field={field("name")}
            label="Name"
            hint="Buyers see it beside their discount, such as “3 for 2 on soaps”."
            autoComplete="off"
            required
          />
        ) : (
          <Field
            field={field("code")}
            label="Code"
            hint="Buyers can type it in any letter case."
            autoCapitalize="characters"
            autoComplete="off"
            required
          />
        )}
        <FieldRow>
          <Field field={field("percent")} label="Percent off" inputMode="decimal" />
          <Field field={field("amount")} label="Or amount off (₦)" inputMode="decimal" />
        </FieldRow>
        <Field
          field={field("buyCount")}
          label="Or buy this many, and the cheapest is free"
          hint="3 gives three for the price of two."
          inputMode="numeric"
        />
        <CheckboxField field={field("freeDelivery")} label="Free delivery within Nigeria" />
        <CheckboxField field={field("active")} label="Switched on" />
      </Panel>
      <Panel title="Limits">
        <p className="small muted">Leave a limit empty to have none.</p>
        <ScopeFields field={field} categories={categories} />
        <CheckboxField field={field("firstOrderOnly")} label="Only for a customer's first order" />
        <Field
          field={field("minimum")}
          label="Minimum order (₦)"
          hint="If it is only for some products, only those count."
          inputMode="decimal"
        />
        <FieldRow>
          <Field field={field("startsAt")} label="First day" type="date" />
          <Field field={field("endsAt")} label="Last day" type="date" />
        </FieldRow>
        {!isRule && (
          <FieldRow>
            <Field field={field("totalLimit")} label="Total uses" inputMode="numeric" />
            <Field field={field("customerLimit")} label="Uses per customer" inputMode="numeric" />
          </FieldRow>
        )}
      </Panel>
      <div>
        <SubmitButton>{isRule ? "Save rule" : "Save code"}</SubmitButton>
      </div>
    </ShopForm>
  );
}
