import { redirect, type ActionFunctionArgs } from "@remix-run/node";
import { localPath } from "~/lib/local-path";
import { readForm } from "~/web/forms";
import { logOut } from "~/web/login";

export async function action({ request }: ActionFunctionArgs) {
  const form = await readForm(request);
  return logOut(request, localPath(form.get("returnTo")));
}

export const loader = () => redirect("/");
