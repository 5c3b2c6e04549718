import type { LoaderFunctionArgs } from "@remix-run/node";
import { formatDay } from "~/lib/dates";
import { BOOKS, type Book } from "~/lib/reports/figures";
import { reportFrom } from "~/lib/schemas/reports";
import { requirePermission } from "~/web/guards";
import { download } from "~/web/responses";
import { bookCsv, breakdownCsv } from "~/workflows/report-files";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "see-reports");
  const params = new URL(request.url).searchParams;
  const { by, period } = reportFrom(params);
  const book = (Object.keys(BOOKS) as Book[]).find((one) => one === params.get("book"));

  const name = `${book ?? `sales-by-${by}`}-${formatDay(period.from)}-to-${formatDay(period.to)}`;
  return download(name, "csv", book ? bookCsv(book, period) : breakdownCsv(by, period));
}
