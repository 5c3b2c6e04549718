import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { NewPasswordField } from "~/components/account/password-fields";
import { FilterBar } from "~/components/admin/filter-bar";
import { AdminPage, Columns, Panel } from "~/components/admin/page";
import { RoleOptions, UserFields } from "~/components/admin/people/user-fields";
import { UserTable } from "~/components/admin/people/user-table";
import { SelectField } from "~/components/forms/fields";
import { ShopForm } from "~/components/forms/shop-form";
import { useShopForm } from "~/components/forms/use-shop-form";
import { ButtonLink, SubmitButton } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { listUsers } from "~/domain/users/directory";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { newUserSchema } from "~/lib/schemas/account";
import { plural } from "~/lib/text";
import { ROLES } from "~/lib/users";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { addUser } from "~/workflows/users/passwords";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-people");
  const params = new URL(request.url).searchParams;
  const role = ROLES.find((known) => known === params.get("role"));
  return { users: listUsers({ search: params.get("search") ?? "", role }, pagingFrom(params, 25)) };
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-people");
  return handleForm(await readForm(request), newUserSchema, async (user) => {
    await addUser(user, admin.id);
    return redirectWithNotice("/admin/users", "success", "User added successfully!");
  });
}

export const meta = pageTitle("Users");

function AddUser() {
  const [form, fields] = useShopForm<Record<"name" | "email" | "role" | "password", string>>();
  return (
    <div id="add">
      <Panel title="Add a user">
        <ShopForm form={form} failure="Failed to add user">
          <UserFields fields={fields} />
          <NewPasswordField field={fields.password} label="Password" />
          <SubmitButton>Add User</SubmitButton>
        </ShopForm>
      </Panel>
    </div>
  );
}

export default function Users() {
  const { users } = useLoaderData<typeof loader>();
  return (
    <AdminPage
      title="Users"
      actions={
        <>
          <span className="muted small">{plural(users.total, "user")}</span>
          <ButtonLink variant="secondary" small to="#add">
            New user
          </ButtonLink>
        </>
      }
    >
      <Columns side={<AddUser />}>
        <Panel>
          <FilterBar search="Search by name or email">
            {(field) => (
              <SelectField field={field("role")} label="Show">
                <option value="">Everyone</option>
                <RoleOptions />
              </SelectField>
            )}
          </FilterBar>
          {users.total === 0 ? (
            <EmptyState title="No users found" text="Try part of a name or an email." />
          ) : (
            <UserTable users={users.items} />
          )}
          <Pagination of={users} />
        </Panel>
      </Columns>
    </AdminPage>
  );
}
