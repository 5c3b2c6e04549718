import type { ActionFunctionArgs } from "@remix-run/node";
import { useActionData, type ClientActionFunctionArgs } from "@remix-run/react";
import { SUBSCRIBED } from "~/components/account/newsletter-form";
import { Field } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { Page } from "~/components/shop/page";
import { SubmitButton } from "~/components/ui/button";
import { Callout } from "~/components/ui/callout";
import { subscribe } from "~/domain/users/subscribers";
import { localPath } from "~/lib/local-path";
import { pageTitle } from "~/lib/page-title";
import { emailSchema } from "~/lib/schemas/account";
import { clientAddress } from "~/web/client-address";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";

export async function action({ request, context }: ActionFunctionArgs) {
  const form = await readForm(request);
  return handleForm(form, emailSchema, async ({ email }) => {
    subscribe(email, clientAddress(context));
    return form.has("returnTo")
      ? redirectWithNotice(localPath(form.get("returnTo")), "success", SUBSCRIBED)
      : { subscribed: true };
  });
}

/** A dropped connection must not replace the page that the footer's form is on. */
export function clientAction({ serverAction }: ClientActionFunctionArgs) {
  return serverAction().catch(() => ({
    result: { status: "error", initialValue: {}, error: { "": ["Something went wrong."] } },
  }));
}

export const meta = pageTitle("Newsletter");

export default function Newsletter() {
  const [form, fields] = useShopForm<{ email: string }>();
  const subscribed = useActionData<{ subscribed?: boolean }>()?.subscribed;
  return (
    <Page title="Newsletter" intro="News and offers by email. Leave whenever you like." narrow>
      <div role="status">{subscribed && <Callout tone="good">{SUBSCRIBED}</Callout>}</div>
      <ShopForm form={form}>
        <Field field={fields.email} label="Email" type="email" autoComplete="email" required />
        <SubmitButton>Subscribe</SubmitButton>
      </ShopForm>
    </Page>
  );
}
