import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLocation } from "@remix-run/react";
import { EntryPage } from "~/components/account/entry";
import { CodeField } from "~/components/account/password-fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { revokeAllTokens } from "~/domain/users/tokens";
import { loginPath, pathAfterLogin } from "~/lib/local-path";
import { pageTitle } from "~/lib/page-title";
import { codeSchema } from "~/lib/schemas/account";
import { clientAddress } from "~/web/client-address";
import { handleForm, readForm } from "~/web/forms";
import { logIn, userAwaitingCode } from "~/web/login";
import { checkCode } from "~/workflows/users/credentials";

async function requireFirstStep(request: Request) {
  const next = pathAfterLogin(new URL(request.url).searchParams.get("redirect"));
  const user = await userAwaitingCode(request);
  if (!user) throw redirect(loginPath(next), 303);
  return { user, next };
}

export async function loader({ request }: LoaderFunctionArgs) {
  await requireFirstStep(request);
  return null;
}

export async function action({ request, context }: ActionFunctionArgs) {
  const { user, next } = await requireFirstStep(request);
  return handleForm(await readForm(request), codeSchema, ({ code }) => {
    checkCode(user, code, clientAddress(context));
    revokeAllTokens(user.id, "two-step");
    return logIn(request, user, next);
  });
}

export const meta = pageTitle("Enter your code");

export default function LoginCode() {
  const [form, fields] = useShopForm<{ code: string }>();
  const { search } = useLocation();
  return (
    <EntryPage
      title="One more step"
      intro="This account has two-step login."
      otherwise={<Link to={{ pathname: "/login", search }}>Back to login</Link>}
    >
      <ShopForm form={form}>
        <CodeField field={fields.code} />
        <SubmitButton busyLabel="Loading...">Login</SubmitButton>
      </ShopForm>
    </EntryPage>
  );
}
