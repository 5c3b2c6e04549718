import type { LoaderFunctionArgs } from "@remix-run/node";
import { customerIds } from "~/domain/customers/list";
import { now } from "~/lib/clock";
import { formatDay } from "~/lib/dates";
import { customerFilterFrom } from "~/lib/schemas/customers";
import { requirePermission } from "~/web/guards";
import { download } from "~/web/responses";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-people");
  const { customersCsv } = await import("~/workflows/customers-csv");
  const { filter, sort } = customerFilterFrom(new URL(request.url).searchParams);
  return download(`customers-${formatDay(now())}`, "csv", customersCsv(customerIds(filter, sort)));
}
