import type { ActionFunctionArgs } from "@remix-run/node";
import { Link, useSearchParams } from "@remix-run/react";
import { EntryPage } from "~/components/account/entry";
import { Field } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { requestReset } from "~/domain/users/reset";
import { keepingRedirect, leadsToCheckout } from "~/lib/local-path";
import { pageTitle } from "~/lib/page-title";
import { emailSchema } from "~/lib/schemas/account";
import { clientAddress } from "~/web/client-address";
import { handleForm, readForm } from "~/web/forms";
import { seeOther } from "~/web/responses";

export async function action({ request, context }: ActionFunctionArgs) {
  const { searchParams } = new URL(request.url);
  return handleForm(await readForm(request), emailSchema, ({ email }) => {
    requestReset(email, clientAddress(context), { toCheckout: leadsToCheckout(searchParams) });
    return seeOther(keepingRedirect("/forgot-password?sent", searchParams));
  });
}

export const meta = pageTitle("Forgot your password?");

export default function ForgotPassword() {
  const [form, fields] = useShopForm<{ email: string }>();
  const [params] = useSearchParams();
  return (
    <EntryPage
      title="Forgot your password?"
      intro="We will email you a link to choose a new one."
      otherwise={<Link to={keepingRedirect("/login", params)}>Back to login</Link>}
    >
      <div role="status">
        {params.has("sent") && (
          <Callout tone="good">If this email exists, a reset link has been sent.</Callout>
        )}
      </div>
      <ShopForm form={form} action={keepingRedirect("/forgot-password", params)}>
        <Field field={fields.email} label="Email" type="email" autoComplete="email" required />
        <SubmitButton busyLabel="Loading...">Send reset link</SubmitButton>
      </ShopForm>
    </EntryPage>
  );
}
