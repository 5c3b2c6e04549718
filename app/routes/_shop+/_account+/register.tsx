import type { ActionFunctionArgs } from "@remix-run/node";
import { Link, useLocation } from "@remix-run/react";
import { RegistrationForm } from "~/components/account/registration-form";
import { Page } from "~/components/shop/page";
import { pathAfterLogin } from "~/lib/local-path";
import { pageTitle } from "~/lib/page-title";
import { registerSchema } from "~/lib/schemas/account";
import { handleForm, readForm } from "~/web/forms";
import { logIn } from "~/web/login";
import { register } from "~/workflows/accounts/passwords";

export async function action({ request }: ActionFunctionArgs) {
  const next = pathAfterLogin(new URL(request.url).searchParams.get("redirect"));
  return handleForm(await readForm(request), registerSchema, async (registration) =>
    logIn(request, await register(registration), next),
  );
}

export const meta = pageTitle("Register");

export default function Register() {
  const { search } = useLocation();
  return (
    <Page title="Create an account" intro="Your cart comes with you." narrow>
      <RegistrationForm submitLabel="Register" />
      <p>
        Already have an account? <Link to={{ pathname: "/login", search }}>Login</Link>
      </p>
    </Page>
  );
}
