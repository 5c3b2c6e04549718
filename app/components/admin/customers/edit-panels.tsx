import { describeTerms, type CustomerDetail } from "~/lib/customers/customer";
import { formatDateTime } from "~/lib/dates";
import { capitalise } from "~/lib/text";
import { fieldsOf } from "../../forms/field-at";
import { CheckboxField, Field, FieldRow, TextareaField, typed } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";
import { Disclosure } from "../../ui/disclosure";
import { Panel } from "../page";
import { May } from "../role";

interface Props {
  customer: CustomerDetail;
  values: Record<string, string>;
}

function describeConsent({ consentAt, hasOptedOut }: CustomerDetail): string {
  if (consentAt !== null) return `Agreed on ${formatDateTime(consentAt)}.`;
  return `${hasOptedOut ? "They have said no. " : ""}Tick it only if they have told you so.`;
}

export function DetailsPanel({ customer, values }: Props) {
  const [form] = useShopForm({ intent: "details", defaultValue: values });
  const field = fieldsOf(form);
  return (
    <Panel title="Details">
      <ShopForm form={form} preventScrollReset>
        <input type="hidden" name="intent" value="details" />
        <input type="hidden" name="opened" value={typed(field("opened"))} />
        <FieldRow>
          <Field field={field("name")} label="Name" autoComplete="off" />
          <Field
            field={field("tags")}
            label="Tags"
            placeholder="vip, dry skin"
            autoComplete="off"
          />
        </FieldRow>
        <TextareaField
          field={field("note")}
          label="Note"
          hint="Only staff see it, unless the customer asks for their data."
          rows={3}
        />
        <CheckboxField
          field={field("hasConsent")}
          label="Agrees to news and offers"
          hint={describeConsent(customer)}
        />
        <div>
          <SubmitButton variant="secondary" small>
            Save details
          </SubmitButton>
        </div>
      </ShopForm>
    </Panel>
  );
}

export function TermsPanel({ customer, values }: Props) {
  const [form] = useShopForm({ intent: "terms", defaultValue: values });
  const field = fieldsOf(form);
  return (
    <Panel title="Reseller’s terms">
      <p className="small">{`${capitalise(describeTerms(customer))}.`}</p>
      <May to="manage-people">
        <Disclosure title="Change the terms" open={form.status === "error"}>
          <ShopForm form={form} preventScrollReset>
            <input type="hidden" name="intent" value="terms" />
            <input type="hidden" name="opened" value={typed(field("opened"))} />
            <Field
              field={field("discountPercent")}
              label="Standing discount (%)"
              inputMode="decimal"
            />
            <Field
              field={field("daysToPay")}
              label="Days to pay"
              hint="Their orders may then ship before they are paid."
              inputMode="numeric"
            />
            <div>
              <SubmitButton variant="secondary" small>
                Save terms
              </SubmitButton>
            </div>
          </ShopForm>
        </Disclosure>
      </May>
    </Panel>
  );
}
