import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { RegistrationForm } from "~/components/account/registration-form";
import { Page } from "~/components/shop/page";
import { pageTitle } from "~/lib/page-title";
import { registerSchema } from "~/lib/schemas/account";
import { handleForm, readForm } from "~/web/forms";
import { logIn } from "~/web/login";
import { notFound } from "~/web/responses";
import { isSetupToken, makeFirstAdmin } from "~/workflows/users/admins";

function requireToken(request: Request): string {
  const token = new URL(request.url).searchParams.get("token") ?? "";
  if (!isSetupToken(token)) throw notFound("This set-up link is not valid");
  return token;
}

export function loader({ request }: LoaderFunctionArgs) {
  requireToken(request);
  return null;
}

export async function action({ request }: ActionFunctionArgs) {
  const token = requireToken(request);
  return handleForm(await readForm(request), registerSchema, async (registration) =>
    logIn(request, await makeFirstAdmin(token, registration), "/admin"),
  );
}

export const meta = pageTitle("Set up your shop");

export { ErrorPage as ErrorBoundary } from "~/components/error-page";

export default function Setup() {
  return (
    <Page title="Set up your shop" intro="Create the account that you will run it with." narrow>
      <RegistrationForm submitLabel="Create admin account" />
    </Page>
  );
}
