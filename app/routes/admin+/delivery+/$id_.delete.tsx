import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ConfirmPage } from "~/components/ui/confirm";
import { deleteZone, findZone } from "~/domain/pricing/zones";
import { pageTitle } from "~/lib/page-title";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";
import { found } from "~/web/responses";

export async function loader({ request, params }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return { name: found(findZone(Number(params.id)), "Delivery zone not found").name };
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-shop");
  return actThenReturn("/admin/delivery", () => {
    deleteZone(Number(params.id), admin.id);
    return "Zone deleted";
  });
}

export const meta = pageTitle("Delete a zone");

export default function DeleteZone() {
  const { name } = useLoaderData<typeof loader>();
  return (
    <ConfirmPage
      question={`Delete ${name}?`}
      text="Orders already placed keep their fee."
      back="/admin/delivery"
    />
  );
}
