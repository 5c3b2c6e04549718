import type { LoaderFunctionArgs } from "@remix-run/node";
import { now } from "~/lib/clock";
import { formatDay } from "~/lib/dates";
import { inventoryFiltersIn } from "~/web/back-office/products";
import { requirePermission } from "~/web/guards";
import { originOf } from "~/web/origin";
import { download } from "~/web/responses";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const { exportCatalogue } = await import("~/workflows/importing/export");
  const filters = inventoryFiltersIn(new URL(request.url).searchParams);
  const csv = exportCatalogue(originOf(request), filters);
  return download(`catalogue-${formatDay(now())}`, "csv", csv);
}
