import { formatDateTime } from "~/lib/dates";
import { bestBefore } from "~/lib/stock/batches";
import { fieldsOf } from "../../forms/field-at";
import { HiddenField } from "../../forms/field-group";
import { CheckboxField, Field, FieldRow, TextareaField } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";

const AS_PRINTED = "As on the pack: 06/2028, or 30/06/2028.";

export function DeliveryForm({ ledgerMark, unbatched }: { ledgerMark: number; unbatched: number }) {
  const [form] = useShopForm({ defaultValue: { ledgerMark } });
  const field = fieldsOf(form);
  return (
    <ShopForm form={form} autoComplete="off">
      <HiddenField field={field("ledgerMark")} />
      <FieldRow>
        <Field field={field("number")} label="Batch number" autoCapitalize="characters" />
        <Field field={field("expiresAt")} label="Expiry" hint={AS_PRINTED} />
      </FieldRow>
      <FieldRow>
        <Field field={field("quantity")} label="Quantity" inputMode="numeric" />
        <Field
          field={field("cost")}
          label="Cost of one"
          hint="In Naira. Optional."
          inputMode="decimal"
        />
      </FieldRow>
      {unbatched > 0 && (
        <CheckboxField
          field={field("alreadyCounted")}
          label="These are already in the count"
          hint={`Gives the batch to some of the ${unbatched} that have none, and adds nothing.`}
        />
      )}
      <div>
        <SubmitButton>Receive batch</SubmitButton>
      </div>
    </ShopForm>
  );
}

export function CorrectionForm({ batch }: { batch: { number: string; expiresAt: number } }) {
  const defaultValue = { number: batch.number, expiresAt: bestBefore(batch.expiresAt) };
  const [form] = useShopForm({ intent: "expiry", defaultValue });
  return (
    <ShopForm form={form}>
      <input type="hidden" name="intent" value="expiry" />
      <FieldRow>
        <Field field={fieldsOf(form)("number")} label="Batch number" autoCapitalize="characters" />
        <Field field={fieldsOf(form)("expiresAt")} label="Expiry" hint={AS_PRINTED} />
      </FieldRow>
      <div>
        <SubmitButton variant="secondary">Save the batch</SubmitButton>
      </div>
    </ShopForm>
  );
}

export function NoticeForm({ notice, sentAt }: { notice: string; sentAt: number | null }) {
  const [form] = useShopForm({ intent: "notice", defaultValue: { notice } });
  const hint = sentAt
    ? `Emailed on ${formatDateTime(sentAt)}. Change the words to write again.`
    : "Once it is sent, the WhatsApp links use your words too.";
  return (
    <ShopForm form={form}>
      <input type="hidden" name="intent" value="notice" />
      <TextareaField field={fieldsOf(form)("notice")} label="Message" hint={hint} />
      <div>
        <SubmitButton>Email all buyers</SubmitButton>
      </div>
    </ShopForm>
  );
}
