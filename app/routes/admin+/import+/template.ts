import type { LoaderFunctionArgs } from "@remix-run/node";
import { requirePermission } from "~/web/guards";
import { download } from "~/web/responses";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const { importTemplate } = await import("~/workflows/importing/export");
  return download("products-template", "csv", importTemplate());
}
