import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { deleteUser } from "~/domain/users/changes";
import { findUser } from "~/domain/users/directory";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { backToList } from "~/web/back-office/last-list";
import { requirePermission } from "~/web/guards";
import { logOut } from "~/web/login";
import { redirectWithNotice } from "~/web/notices";
import { found } from "~/web/responses";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-people");
  return { email: found(findUser(Number(params.id)), "User not found").email };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-people");
  const id = Number(params.id);
  try {
    deleteUser(id, admin.id);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return redirectWithNotice(
      await backToList(request, "/admin/users"),
      "error",
      `Failed to delete user: ${error.message}`,
    );
  }
  const news = "User deleted successfully!";
  return id === admin.id
    ? logOut(request, "/login", news)
    : redirectWithNotice(await backToList(request, "/admin/users"), "success", news);
}

export const meta = pageTitle("Delete user");

export default function DeleteUser() {
  const { email } = useLoaderData<typeof loader>();
  return (
    <ConfirmPage
      question={`Delete ${email} for good?`}
      text="Their orders stay in the books, and lose the name and address once they are finished."
      back="/admin/users"
    />
  );
}
