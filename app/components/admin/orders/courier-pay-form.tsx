import { typedNaira, type Kobo } from "~/lib/money";
import { Field } from "../../forms/fields";
import { ShopForm } from "../../forms/shop-form";
import { useShopForm } from "../../forms/use-shop-form";
import { SubmitButton } from "../../ui/button";
import { Disclosure } from "../../ui/disclosure";

interface Pay {
  parcel: number;
  paid: Kobo | null;
}

/** Folded away, since it is only for an owner who counts her profit. */
export function CourierPayForm({ parcel, paid }: Pay) {
  const intent = `courier-${parcel}`;
  const [form, fields] = useShopForm({ intent, defaultValue: { courierPay: typedNaira(paid) } });
  const title = parcel === 1 ? "What delivery cost you" : `What parcel ${parcel} cost you`;
  return (
    <Disclosure
      title={paid === null ? title : `${title}: ₦${typedNaira(paid)}`}
      open={Boolean(fields.courierPay.errors)}
    >
      <ShopForm form={form} preventScrollReset>
        <input type="hidden" name="intent" value={intent} />
        <input type="hidden" name="parcel" value={parcel} />
        <Field
          field={fields.courierPay}
          label="Paid to the rider or courier (₦)"
          hint="The buyer does not see it."
          inputMode="decimal"
          autoComplete="off"
        />
        <div>
          <SubmitButton variant="secondary" small>
            Save cost
          </SubmitButton>
        </div>
      </ShopForm>
    </Disclosure>
  );
}
