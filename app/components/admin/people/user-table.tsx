import { Form, useLocation } from "@remix-run/react";
import type { ListedUser } from "~/lib/users";
import { ButtonLink, SubmitButton } from "../../ui/button";
import { ConfirmLink } from "../../ui/confirm";
import { Table, type Column } from "../../ui/table";
import styles from "./people.module.css";
import { RoleOptions } from "./user-fields";

function RoleForm({ user }: { user: ListedUser }) {
  const { pathname, search } = useLocation();
  return (
    <Form
      method="post"
      action={`/admin/users/${user.id}/role`}
      className={styles.role}
      preventScrollReset
    >
      <input type="hidden" name="returnTo" value={pathname + search} />
      <select
        key={user.role}
        name="role"
        defaultValue={user.role}
        aria-label={`Role of ${user.email}`}
      >
        <RoleOptions />
      </select>
      <SubmitButton variant="quiet" small>
        Save
      </SubmitButton>
    </Form>
  );
}

const COLUMNS: Column<ListedUser>[] = [
  {
    heading: "User",
    kind: "lead",
    cell: ({ name, email }) => (
      <div className={styles.person}>
        {name}
        <p>{email}</p>
      </div>
    ),
  },
  { heading: "Role", cell: (user) => <RoleForm user={user} /> },
  {
    heading: "Actions",
    kind: "actions",
    cell: ({ id, email }) => (
      <>
        <ButtonLink variant="quiet" small to={`/admin/users/${id}/edit`}>
          Edit
        </ButtonLink>
        <ConfirmLink to={`/admin/users/${id}/delete`} question={`Delete ${email} for good?`}>
          Delete
        </ConfirmLink>
      </>
    ),
  },
];

export function UserTable({ users }: { users: ListedUser[] }) {
  return <Table caption="Users" rows={users} columns={COLUMNS} />;
}
