import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from "@remix-run/node";
import { updateUser } from "~/domain/accounts/changes";
import { localPath } from "~/lib/local-path";
import { userSchema } from "~/lib/schemas/account";
import { parseOrRefuse, readForm } from "~/web/forms";
import { requireAdmin } from "~/web/guards";
import { actThenReturn } from "~/web/notices";

export async function loader({ request }: LoaderFunctionArgs) {
  await requireAdmin(request);
  return redirect("/admin/users");
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requireAdmin(request);
  const form = await readForm(request);
  return actThenReturn(localPath(form.get("returnTo"), "/admin/users"), () => {
    updateUser(Number(params.id), parseOrRefuse(form, userSchema.pick({ role: true })), admin.id);
    return "Role updated successfully!";
  });
}
