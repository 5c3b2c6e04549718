import type { LoaderFunctionArgs } from "@remix-run/node";
import { now } from "~/lib/clock";
import { formatDay } from "~/lib/dates";
import { requireAdmin } from "~/web/guards";
import { originOf } from "~/web/origin";
import { download } from "~/web/responses";

export async function loader({ request }: LoaderFunctionArgs) {
  await requireAdmin(request);
  const { exportCatalogue } = await import("~/workflows/importing/export");
  return download(`catalogue-${formatDay(now())}`, "csv", exportCatalogue(originOf(request)));
}
