import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { DutyFields, dutyValues } from "~/components/admin/people/duty-fields";
import { UserFields } from "~/components/admin/people/user-fields";
import { fieldsOf } from "~/components/forms/field-at";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { SubmitButton } from "~/components/ui/button";
import { updateUser } from "~/domain/users/changes";
import { findUser } from "~/domain/users/directory";
import { setDuties } from "~/domain/users/grants";
import { formatDate } from "~/lib/dates";
import { pageTitle } from "~/lib/page-title";
import { GRANT_FIELDS } from "~/lib/permissions";
import { userEditSchema } from "~/lib/schemas/account";
import { backToList } from "~/web/back-office/last-list";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { found } from "~/web/responses";

export async function loader({ request, params }: LoaderFunctionArgs) {
  const admin = await requirePermission(request, "manage-people");
  const user = found(findUser(Number(params.id)), "User not found");
  return { user, canReset: user.hasTwoStep && user.id !== admin.id };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-people");
  return handleForm(await readForm(request), userEditSchema, async (typed) => {
    const id = Number(params.id);
    const { name, email, role, showsGrants, discountLimit, getsOrderMail } = typed;
    updateUser(id, { name, email, role }, admin.id);
    const grants = GRANT_FIELDS.flatMap(([grant, box]) => (typed[box] ? grant : []));
    if (showsGrants) setDuties(id, { grants, discountLimit, getsOrderMail }, admin.id);
    return redirectWithNotice(
      await backToList(request, "/admin/users"),
      "success",
      "User updated successfully!",
    );
  });
}

export const meta = pageTitle("Edit user");

export default function EditUser() {
  const { user, canReset } = useLoaderData<typeof loader>();
  const { id, name, email, role, createdAt, hasTwoStep } = user;
  const [form, fields] = useShopForm<Record<"name" | "email" | "role", string>>({
    defaultValue: { name, email, role, ...dutyValues(user) },
  });
  return (
    <AdminPage title="Edit user" back={{ to: "/admin/users", label: "Users" }} narrow>
      <Panel>
        <p className="muted small">
          {`Joined on ${formatDate(createdAt)}. Two-step login is ${hasTwoStep ? "on" : "off"}. `}
          {canReset && <Link to={`/admin/users/${id}/two-step`}>Reset it for a lost phone</Link>}
        </p>
        <ShopForm form={form} failure="Failed to update user">
          <UserFields fields={fields} />
          {role === "staff" && <DutyFields field={fieldsOf(form)} />}
          <div>
            <SubmitButton>Save changes</SubmitButton>
          </div>
        </ShopForm>
      </Panel>
    </AdminPage>
  );
}
