import type { LoaderFunctionArgs } from "@remix-run/node";
import { requireAdmin } from "~/web/guards";
import { download } from "~/web/responses";

export async function loader({ request }: LoaderFunctionArgs) {
  await requireAdmin(request);
  const { importTemplate } = await import("~/workflows/importing/export");
  return download("products-template", "csv", importTemplate());
}
