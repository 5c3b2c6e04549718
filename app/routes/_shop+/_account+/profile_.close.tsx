import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { CurrentPasswordField } from "~/components/account/password-fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { Page } from "~/components/shop/page";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { deleteUser } from "~/domain/users/changes";
import { pageTitle } from "~/lib/page-title";
import { passwordSchema } from "~/lib/schemas/account";
import { handleForm, readForm } from "~/web/forms";
import { requireUser } from "~/web/guards";
import { logOut } from "~/web/login";
import { confirmPassword } from "~/workflows/users/credentials";

export async function loader({ request }: LoaderFunctionArgs) {
  await requireUser(request);
  return null;
}

export async function action({ request }: ActionFunctionArgs) {
  const user = await requireUser(request);
  return handleForm(await readForm(request), passwordSchema, async ({ password }) => {
    await confirmPassword(user, password);
    deleteUser(user.id, user.id);
    return logOut(request, "/login", "Your account is closed");
  });
}

export const meta = pageTitle("Close your account");

export default function CloseAccount() {
  const [form, fields] = useShopForm<{ password: string }>();
  return (
    <Page title="Close your account" intro="This cannot be undone." narrow>
      <p>
        Your login, cart, wishlist and newsletter subscription are erased. Your orders stay in our
        books without your name, address, email or phone. An order still on its way, or a refund
        still owed, keeps those details until it has reached you.
      </p>
      <ShopForm form={form}>
        <CurrentPasswordField field={fields.password} />
        <div className="cluster">
          <SubmitButton variant="danger">Close my account</SubmitButton>
          <ButtonLink variant="secondary" to="/profile">
            Keep it
          </ButtonLink>
        </div>
      </ShopForm>
    </Page>
  );
}
