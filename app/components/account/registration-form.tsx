import type { Registration } from "~/lib/schemas/account";
import { Field } from "../forms/fields";
import { ShopForm } from "../forms/shop-form";
import { useShopForm } from "../forms/use-shop-form";
import { SubmitButton } from "../ui/button";

export function RegistrationForm({ submitLabel }: { submitLabel: string }) {
  const [form, fields] = useShopForm<Registration>();
  return (
    <ShopForm form={form}>
      <Field field={fields.name} label="Name" autoComplete="name" required />
      <Field field={fields.email} label="Email" type="email" autoComplete="email" required />
      <Field
        field={fields.password}
        label="Password"
        hint="8 or more characters"
        type="password"
        autoComplete="new-password"
        required
      />
      <SubmitButton busyLabel="Loading...">{submitLabel}</SubmitButton>
    </ShopForm>
  );
}
