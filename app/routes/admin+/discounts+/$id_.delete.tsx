import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { deletePromotion, findPromotion } from "~/domain/pricing/promotions";
import { pageTitle } from "~/lib/page-title";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";
import { found } from "~/web/responses";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return { label: found(findPromotion(Number(params.id)), "Code not found").label };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-shop");
  return actThenReturn("/admin/discounts", () => {
    const isRule = findPromotion(Number(params.id))?.code === null;
    deletePromotion(Number(params.id), admin.id);
    return isRule ? "Rule deleted" : "Code deleted";
  });
}

export const meta = pageTitle("Delete a discount");

export default function DeletePromotion() {
  const { label } = useLoaderData<typeof loader>();
  return <ConfirmPage question={`Delete ${label}?`} back="/admin/discounts" />;
}
