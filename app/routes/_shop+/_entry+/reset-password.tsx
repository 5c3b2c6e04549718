import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { EntryPage } from "~/components/account/entry";
import { NewPasswordField } from "~/components/account/password-fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { resetPassword } from "~/domain/users/reset";
import { tokenHolder } from "~/domain/users/tokens";
import { keepingRedirect } from "~/lib/local-path";
import { pageTitle } from "~/lib/page-title";
import { newPasswordSchema } from "~/lib/schemas/account";
import { handleForm, readForm } from "~/web/forms";
import { redirectWithNotice } from "~/web/notices";
import { hashPassword } from "~/workflows/users/passwords";

const tokenIn = (request: Request) => new URL(request.url).searchParams.get("token") ?? "";

export function loader({ request }: LoaderFunctionArgs) {
  return { isValid: tokenHolder("reset", tokenIn(request)) !== null };
}

/** It logs no one in: a mailbox alone must not get past two-step login. */
export async function action({ request }: ActionFunctionArgs) {
  return handleForm(await readForm(request), newPasswordSchema, async ({ password }) => {
    resetPassword(tokenIn(request), await hashPassword(password));
    const login = keepingRedirect("/login", new URL(request.url).searchParams);
    return redirectWithNotice(login, "success", "Your password is changed. Log in with it.");
  });
}

export const meta = pageTitle("Choose a new password");

export default function ResetPassword() {
  const { isValid } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm<{ password: string }>();
  const [params] = useSearchParams();
  const back = <Link to={keepingRedirect("/login", params)}>Back to login</Link>;

  if (!isValid) {
    return (
      <EntryPage
        title="This link has expired"
        intro="A reset link works once, within an hour."
        otherwise={back}
      >
        <ButtonLink to={keepingRedirect("/forgot-password", params)}>Get a new link</ButtonLink>
      </EntryPage>
    );
  }
  return (
    <EntryPage
      title="Choose a new password"
      intro="You will be logged out on every device."
      otherwise={back}
    >
      <ShopForm form={form}>
        <NewPasswordField field={fields.password} />
        <SubmitButton busyLabel="Loading...">Save password</SubmitButton>
      </ShopForm>
    </EntryPage>
  );
}
