import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { OwnPassword } from "~/components/admin/people/own-password";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { resetTwoStep } from "~/domain/users/changes";
import { findUser } from "~/domain/users/directory";
import { pageTitle } from "~/lib/page-title";
import { passwordSchema } from "~/lib/schemas/account";
import { backToList } from "~/web/back-office/last-list";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { found } from "~/web/responses";
import { confirmPassword } from "~/workflows/users/credentials";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-people");
  const { id, name } = found(findUser(Number(params.id)), "User not found");
  return { id, name };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-people");
  return handleForm(await readForm(request), passwordSchema, async ({ password }) => {
    await confirmPassword(admin, password);
    resetTwoStep(Number(params.id), admin.id);
    return redirectWithNotice(
      await backToList(request, "/admin/users"),
      "success",
      "Two-step login is reset",
    );
  });
}

export const meta = pageTitle("Reset two-step login");

export default function ResetTwoStep() {
  const { id, name } = useLoaderData<typeof loader>();
  const [form, fields] = useShopForm<{ password: string }>();
  return (
    <AdminPage
      title="Reset two-step login"
      back={{ to: `/admin/users/${id}/edit`, label: name }}
      narrow
    >
      <Panel>
        <p>
          {`${name} will be logged out everywhere, and can then log in with their password alone and set up a new phone. Make sure that it is really ${name} who is asking.`}
        </p>
        <ShopForm form={form}>
          <OwnPassword field={fields.password} />
          <div>
            <SubmitButton>Reset two-step login</SubmitButton>
          </div>
        </ShopForm>
      </Panel>
    </AdminPage>
  );
}
