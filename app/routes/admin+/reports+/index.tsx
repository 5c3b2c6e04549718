import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { SalesChart } from "~/components/admin/dashboard/sales-chart";
import { AdminPage, Panel } from "~/components/admin/page";
import { PeriodForm, reportQuery } from "~/components/admin/reports/period-form";
import { ReportTable } from "~/components/admin/reports/report-table";
import { CreditStatement, Overview } from "~/components/admin/reports/statement";
import { Tabs } from "~/components/admin/sections";
import { ButtonLink } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { storeCreditOver } from "~/domain/customers/store-credit";
import { reportPage } from "~/domain/reports/breakdowns";
import { accountsFor } from "~/domain/reports/figures";
import { salesOverTime } from "~/domain/reports/sales";
import { now } from "~/lib/clock";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { BOOKS, GROUPINGS, periodBefore, usualPeriods, type Grouping } from "~/lib/reports/figures";
import { reportFrom } from "~/lib/schemas/reports";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "see-reports");
  const params = new URL(request.url).searchParams;
  const { by, period } = reportFrom(params);
  return {
    by,
    period,
    usual: usualPeriods(now()),
    current: accountsFor(period),
    before: accountsFor(periodBefore(period)),
    credit: storeCreditOver(period),
    chart: salesOverTime(period),
    rows: reportPage(by, period, pagingFrom(params, 31)),
  };
}

export const meta = pageTitle("Reports");

export default function Reports() {
  const { by, period, usual, current, before, credit, chart, rows } =
    useLoaderData<typeof loader>();
  const { totals, profit } = current;
  const tabs = Object.entries(GROUPINGS).map(([grouping, label]) => ({
    to: `?${reportQuery(period, grouping as Grouping)}#breakdown`,
    label,
    current: grouping === by,
  }));
  const download = (
    <ButtonLink variant="secondary" small to={`export?${reportQuery(period, by)}`} reloadDocument>
      Download CSV
    </ButtonLink>
  );

  return (
    <AdminPage title="Reports">
      <PeriodForm period={period} by={by} usual={usual} />
      {rows.total === 0 && profit === 0 ? (
        <EmptyState title="No sales in this period" text="Choose other dates above." />
      ) : (
        <>
          <Overview current={current} before={before}>
            <SalesChart title={`Net sales by ${chart.step}`} {...chart} />
          </Overview>
          <div id="breakdown">
            <Panel title={`By ${GROUPINGS[by].toLowerCase()}`} actions={download}>
              <Tabs label="Break down by" tabs={tabs} />
              <ReportTable by={by} rows={rows.items} totals={totals} />
              <Pagination of={rows} inPlace />
            </Panel>
          </div>
        </>
      )}
      <CreditStatement moves={credit} />
      <Panel title="For your accountant">
        <div className="cluster">
          {Object.entries(BOOKS).map(([book, label]) => (
            <ButtonLink
              key={book}
              variant="secondary"
              small
              to={`export?${reportQuery(period)}&book=${book}`}
              reloadDocument
            >
              {`${label} CSV`}
            </ButtonLink>
          ))}
        </div>
      </Panel>
    </AdminPage>
  );
}
