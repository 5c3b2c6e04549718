import type { ActionFunctionArgs } from "@remix-run/node";
import { Link, useLocation } from "@remix-run/react";
import { EntryPage } from "~/components/account/entry";
import { RegistrationForm } from "~/components/account/registration-form";
import { pathAfterLogin } from "~/lib/local-path";
import { pageTitle } from "~/lib/page-title";
import { registerSchema } from "~/lib/schemas/account";
import { clientAddress } from "~/web/client-address";
import { handleForm, readForm } from "~/web/forms";
import { logIn } from "~/web/login";
import { register } from "~/workflows/users/passwords";

export async function action({ request, context }: ActionFunctionArgs) {
  const next = pathAfterLogin(new URL(request.url).searchParams.get("redirect"));
  return handleForm(await readForm(request), registerSchema, async (registration) =>
    logIn(request, await register(registration, clientAddress(context)), next),
  );
}

export const meta = pageTitle("Register");

export default function Register() {
  const { search } = useLocation();
  const login = <Link to={{ pathname: "/login", search }}>Login</Link>;
  return (
    <EntryPage
      title="Create an account"
      intro="It takes a moment, and your cart comes with you."
      otherwise={<>Already have an account? {login}</>}
    >
      <RegistrationForm submitLabel="Register" />
    </EntryPage>
  );
}
