import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from "@remix-run/node";
import { updateUser } from "~/domain/users/changes";
import { localPath } from "~/lib/local-path";
import { userSchema } from "~/lib/schemas/account";
import { parseOrRefuse, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-people");
  return redirect("/admin/users");
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-people");
  const form = await readForm(request);
  return actThenReturn(localPath(form.get("returnTo"), "/admin/users"), () => {
    updateUser(Number(params.id), parseOrRefuse(form, userSchema.pick({ role: true })), admin.id);
    return "Role updated successfully!";
  });
}
