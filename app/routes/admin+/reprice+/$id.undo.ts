import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { plural } from "~/lib/text";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";
import { seeOther } from "~/web/responses";
import { undoRepricing } from "~/workflows/repricing";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  return seeOther("/admin/reprice");
}

export async function action({ request, params }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  return actThenReturn("/admin/reprice", async () => {
    const { restored, left } = await undoRepricing(Number(params.id) || 0, admin.id);
    const rest = left > 0 ? `. ${left} changed again since, and stayed as they are.` : "";
    return `Old prices are back on ${plural(restored, "product")}${rest}`;
  });
}
