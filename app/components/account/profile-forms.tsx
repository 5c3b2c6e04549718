import { Field } from "../forms/fields";
import { ShopForm } from "../forms/shop-form";
import { useShopForm } from "../forms/use-shop-form";
import { SubmitButton } from "../ui/button";
import { CurrentPasswordField, NewPasswordField } from "./password-fields";

export function NameForm({ name }: { name: string }) {
  const [form, fields] = useShopForm<{ name: string }>({ intent: "name", defaultValue: { name } });
  return (
    <ShopForm form={form} preventScrollReset>
      <input type="hidden" name="intent" value="name" />
      <Field field={fields.name} label="Name" autoComplete="name" required />
      <div>
        <SubmitButton variant="secondary">Save name</SubmitButton>
      </div>
    </ShopForm>
  );
}

export function PasswordForm() {
  const [form, fields] = useShopForm<{ password: string; newPassword: string }>({
    intent: "password",
  });
  return (
    <ShopForm form={form} preventScrollReset>
      <input type="hidden" name="intent" value="password" />
      <CurrentPasswordField field={fields.password} />
      <NewPasswordField field={fields.newPassword} />
      <div>
        <SubmitButton variant="secondary">Change password</SubmitButton>
      </div>
    </ShopForm>
  );
}
