import type { Registration } from "~/lib/schemas/account";
import { Field } from "../forms/fields";
import { ShopForm } from "../forms/shop-form";
import { useShopForm } from "../forms/use-shop-form";
import { SubmitButton } from "../ui/button";
import { NewPasswordField } from "./password-fields";

export function RegistrationForm({ submitLabel }: { submitLabel: string }) {
  const [form, fields] = useShopForm<Registration>();
  return (
    <ShopForm form={form} failure="Registration failed">
      <Field field={fields.name} label="Name" autoComplete="name" required />
      <Field field={fields.email} label="Email" type="email" autoComplete="email" required />
      <NewPasswordField field={fields.password} label="Password" />
      <SubmitButton busyLabel="Loading...">{submitLabel}</SubmitButton>
    </ShopForm>
  );
}
