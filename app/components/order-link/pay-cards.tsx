import type { Address } from "~/lib/buying/address";
import type { AddressForm } from "~/lib/buying/checkout";
import { formatNaira } from "~/lib/money";
import type { LinkedOrder } from "~/lib/orders/link";
import { owingBeyondClaim } from "~/lib/orders/order";
import type { BankAccount } from "~/lib/payments/payment";
import type { RefusalCause } from "~/lib/payments/refused-start";
import { AddressFields } from "../checkout/address-fields";
import { InstantTransferButton } from "../checkout/instant-transfer-button";
import { RefusedStart } from "../checkout/refused-start";
import { Field } from "../forms/fields";
import { ShopForm } from "../forms/shop-form";
import { useShopForm } from "../forms/use-shop-form";
import { SubmitButton } from "../ui/button";
import { AccountDetails } from "./account-details";
import { Card } from "./card";

interface Props {
  order: LinkedOrder;
}

export function AddressCard({ order, ...fieldProps }: Props & AddressForm) {
  const [form, fields] = useShopForm<Record<keyof Address, string>>({
    intent: "address",
    defaultValue: { country: "Nigeria", phone: order.phone },
  });
  return (
    <Card title="Where should we send it?">
      {order.feePending && (
        <p className="muted small">
          You will see the delivery fee, and how to pay, in the next step.
        </p>
      )}
      <ShopForm form={form}>
        <input type="hidden" name="intent" value="address" />
        <AddressFields fields={fields} {...fieldProps} />
        <SubmitButton busyLabel="Saving...">Save my address</SubmitButton>
      </ShopForm>
    </Card>
  );
}

export function TransferCard({ order, account }: Props & { account: BankAccount }) {
  const [form, fields] = useShopForm<{ sender: string }>({ intent: "claim" });
  const amount = owingBeyondClaim(order) || order.balance.owing;
  return (
    <Card title="Pay by bank transfer">
      <AccountDetails account={account} amount={amount} narration={order.number} />
      {order.claimedAt === null && (
        <ShopForm form={form}>
          <input type="hidden" name="intent" value="claim" />
          <Field
            field={fields.sender}
            label="Name on the account you paid from (optional)"
            hint="It helps us to find your transfer."
            autoComplete="name"
          />
          <SubmitButton>I have paid</SubmitButton>
        </ShopForm>
      )}
    </Card>
  );
}

interface PaystackProps extends Props {
  isMain: boolean;
  refusal: RefusalCause | null;
  hasOtherWay: boolean;
  offersInstant: boolean;
}

export function PaystackCard({
  order,
  isMain,
  refusal,
  hasOtherWay,
  offersInstant,
}: PaystackProps) {
  const [form, fields] = useShopForm<{ email: string }>({ intent: "card" });
  return (
    <Card title={offersInstant ? "Pay by card or instant transfer" : "Pay by card"}>
      {refusal && <RefusedStart cause={refusal} hasOtherWay={hasOtherWay} />}
      <ShopForm form={form}>
        <input type="hidden" name="intent" value="card" />
        {(order.email === null || refusal === "email") && (
          <Field
            field={fields.email}
            label="Email"
            hint="Your receipt goes here."
            type="email"
            autoComplete="email"
            required
          />
        )}
        <SubmitButton variant={isMain ? "primary" : "secondary"} busyLabel="Opening Paystack...">
          {`Pay ${formatNaira(order.balance.owing)} with Paystack`}
        </SubmitButton>
        {offersInstant && <InstantTransferButton />}
      </ShopForm>
    </Card>
  );
}
