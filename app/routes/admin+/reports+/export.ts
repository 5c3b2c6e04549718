import type { LoaderFunctionArgs } from "@remix-run/node";
import { reportRows } from "~/domain/reports/figures";
import { formatDay } from "~/lib/dates";
import { KOBO_PER_NAIRA } from "~/lib/money";
import { FIGURE_NAMES, figuresFor, GROUPINGS, isCount } from "~/lib/reports/figures";
import { reportFrom } from "~/lib/schemas/reports";
import { requirePermission } from "~/web/guards";
import { download } from "~/web/responses";
import { csvPieces } from "~/workflows/csv";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "see-reports");
  const { by, period } = reportFrom(new URL(request.url).searchParams);
  const figures = figuresFor(by);

  const headings = [GROUPINGS[by], ...figures.map((figure) => FIGURE_NAMES[figure])];
  const units = figures.map((figure) => ({ figure, size: isCount(figure) ? 1 : KOBO_PER_NAIRA }));
  const csv = csvPieces(headings, reportRows(by, period), (row) => [
    // A spreadsheet reads 2027-01-05 as a date in any language.
    by === "day" || by === "month" ? row.id : row.label,
    ...units.map(({ figure, size }) => row[figure] / size),
  ]);
  const name = `sales-by-${by}-${formatDay(period.from)}-to-${formatDay(period.to)}`;
  return download(name, "csv", csv);
}
