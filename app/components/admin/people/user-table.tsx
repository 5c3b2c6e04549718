import { Form, Link, useLocation } from "@remix-run/react";
import { capitalise } from "~/lib/text";
import type { ListedUser } from "~/lib/users";
import { ButtonLink, SubmitButton } from "../../ui/button";
import { ConfirmLink } from "../../ui/confirm";
import { ByWidth, Table, type Column } from "../../ui/table";
import { RowMenu } from "../row-menu";
import styles from "./people.module.css";
import { RoleOptions } from "./user-fields";

function RoleForm({ user }: { user: ListedUser }) {
  const { pathname, search, key } = useLocation();
  return (
    <Form
      method="post"
      action={`/admin/users/${user.id}/role`}
      className={styles.role}
      preventScrollReset
    >
      <input type="hidden" name="returnTo" value={pathname + search} />
      {/* The key puts back the true role after a change that was refused. */}
      <select key={key} name="role" defaultValue={user.role} aria-label={`Role of ${user.email}`}>
        <RoleOptions />
      </select>
      <SubmitButton variant="quiet" small>
        Save
      </SubmitButton>
    </Form>
  );
}

const editPath = ({ id }: ListedUser) => `/admin/users/${id}/edit`;

const COLUMNS: Column<ListedUser>[] = [
  {
    heading: "User",
    kind: "lead",
    phone: "title",
    cell: (user) => <Link to={editPath(user)}>{user.name}</Link>,
  },
  { heading: "Email", phone: "detail", cell: ({ email }) => email },
  {
    heading: "Role",
    phone: "figure",
    cell: (user) => <ByWidth phone={capitalise(user.role)} desk={<RoleForm user={user} />} />,
  },
  {
    heading: "Actions",
    kind: "actions",
    phone: "end",
    cell: (user) => (
      <RowMenu name={user.email}>
        <ButtonLink variant="quiet" small to={editPath(user)}>
          Edit
        </ButtonLink>
        <ConfirmLink
          to={`/admin/users/${user.id}/delete`}
          question={`Delete ${user.email} for good?`}
        >
          Delete
        </ConfirmLink>
      </RowMenu>
    ),
  },
];

export function UserTable({ users }: { users: ListedUser[] }) {
  return <Table caption="Users" rows={users} columns={COLUMNS} />;
}
