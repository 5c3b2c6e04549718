import { Field } from "../forms/fields";
import { ShopForm } from "../forms/shop-form";
import { useShopForm } from "../forms/use-shop-form";
import { SubmitButton } from "../ui/button";
import { InstantTransferButton } from "./instant-transfer-button";

interface Props {
  refused: string | null;
  offersInstant: boolean;
  shown: string;
}

/** Stands in for the Pay button once Paystack has refused the order's email. */
export function OtherEmailForm({ refused, offersInstant, shown }: Props) {
  const [form, fields] = useShopForm<{ email: string }>({ defaultValue: { email: refused } });
  return (
    <ShopForm form={form}>
      <input type="hidden" name="shown" value={shown} />
      <Field
        field={fields.email}
        label="Email for this payment"
        hint="Your receipt goes here."
        type="email"
        autoComplete="email"
        required
      />
      <SubmitButton wide busyLabel="Opening Paystack...">
        Pay with Paystack
      </SubmitButton>
      {offersInstant && <InstantTransferButton />}
    </ShopForm>
  );
}
