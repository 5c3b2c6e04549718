import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { deleteCode, findCode } from "~/domain/pricing/codes";
import { pageTitle } from "~/lib/page-title";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";
import { found } from "~/web/responses";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return { code: found(findCode(Number(params.id)), "Code not found").code };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-shop");
  return actThenReturn("/admin/discounts", () => {
    deleteCode(Number(params.id), admin.id);
    return "Code deleted";
  });
}

export const meta = pageTitle("Delete a code");

export default function DeleteCode() {
  const { code } = useLoaderData<typeof loader>();
  return <ConfirmPage question={`Delete ${code}?`} back="/admin/discounts" />;
}
