import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { deleteUser } from "~/domain/accounts/changes";
import { findUser } from "~/domain/accounts/directory";
import { pageTitle } from "~/lib/page-title";
import { Refusal } from "~/lib/refusal";
import { requireAdmin } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { found } from "~/web/responses";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requireAdmin(request);
  return { email: found(findUser(Number(params.id)), "User not found").email };
}

export async function action({ request, params }: ActionFunctionArgs) {
  await requireAdmin(request);
  try {
    deleteUser(Number(params.id));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return redirectWithNotice("/admin/users", "error", `Failed to delete user: ${error.message}`);
  }
  return redirectWithNotice("/admin/users", "success", "User deleted successfully!");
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
