import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData, useLocation } from "@remix-run/react";
import { EntryPage } from "~/components/account/entry";
import { CurrentPasswordField } from "~/components/account/password-fields";
import { Field } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { leadsToCheckout, pathAfterLogin } from "~/lib/local-path";
import { pageTitle } from "~/lib/page-title";
import { loginSchema, type Credentials } from "~/lib/schemas/account";
import { clientAddress } from "~/web/client-address";
import { handleForm, readForm } from "~/web/forms";
import { askForCode, authenticate, logIn } from "~/web/login";
import { currentGuest } from "~/web/storefront/customer";
import { CodeNeeded } from "~/workflows/users/credentials";

export async function loader({ request }: LoaderFunctionArgs) {
  return { mayBeGuest: (await currentGuest(request)) !== undefined };
}

export async function action({ request, context }: ActionFunctionArgs) {
  const next = pathAfterLogin(new URL(request.url).searchParams.get("redirect"));
  const form = await readForm(request);
  return handleForm(form, loginSchema, async () => {
    try {
      const user = await authenticate(form, clientAddress(context));
      return await logIn(request, user, next);
    } catch (error) {
      if (error instanceof CodeNeeded) return askForCode(request, error.userId, next);
      throw error;
    }
  });
}

export const meta = pageTitle("Login");

export default function Login() {
  const [form, fields] = useShopForm<Credentials>();
  const { mayBeGuest } = useLoaderData<typeof loader>();
  const { search } = useLocation();
  const isCheckingOut = leadsToCheckout(new URLSearchParams(search));
  const register = <Link to={{ pathname: "/register", search }}>Register</Link>;
  return (
    <EntryPage
      title={isCheckingOut ? "Log in to check out" : "Log in"}
      intro={isCheckingOut ? "Your cart comes with you." : "Check out and follow your orders."}
      otherwise={
        isCheckingOut && mayBeGuest ? (
          <>
            New here? <Link to="/checkout">Check out as a guest</Link> or {register}
          </>
        ) : (
          <>New here? {register}</>
        )
      }
    >
      <ShopForm form={form}>
        <Field field={fields.email} label="Email" type="email" autoComplete="email" required />
        <CurrentPasswordField field={fields.password} label="Password" />
        <p className="small">
          <Link to={{ pathname: "/forgot-password", search }}>Forgot your password?</Link>
        </p>
        <SubmitButton busyLabel="Loading...">Login</SubmitButton>
      </ShopForm>
    </EntryPage>
  );
}
