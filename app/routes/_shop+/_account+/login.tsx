import type { ActionFunctionArgs } from "@remix-run/node";
import { Link, useLocation } from "@remix-run/react";
import type { z } from "zod";
import { Field } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { Page } from "~/components/shop/page";
import { SubmitButton } from "~/components/ui/button";
import { pathAfterLogin } from "~/lib/local-path";
import { pageTitle } from "~/lib/page-title";
import { loginSchema } from "~/lib/schemas/account";
import { clientAddress } from "~/web/client-address";
import { handleForm, readForm } from "~/web/forms";
import { authenticate, logIn } from "~/web/login";

export async function action({ request, context }: ActionFunctionArgs) {
  const next = pathAfterLogin(new URL(request.url).searchParams.get("redirect"));
  return handleForm(await readForm(request), loginSchema, async (credentials) =>
    logIn(request, await authenticate(request, credentials, clientAddress(context)), next),
  );
}

export const meta = pageTitle("Login");

export default function Login() {
  const [form, fields] = useShopForm<z.input<typeof loginSchema>>();
  const { search } = useLocation();
  return (
    <Page title="Welcome back" intro="Log in to check out and follow your orders." narrow>
      <ShopForm form={form}>
        <Field field={fields.email} label="Email" type="email" autoComplete="email" required />
        <Field
          field={fields.password}
          label="Password"
          type="password"
          autoComplete="current-password"
          required
        />
        <SubmitButton busyLabel="Loading...">Login</SubmitButton>
      </ShopForm>
      <p>
        New here? <Link to={{ pathname: "/register", search }}>Register</Link>
      </p>
    </Page>
  );
}
