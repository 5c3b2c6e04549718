import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Checklist } from "~/components/admin/dashboard/checklist";
import { Restored } from "~/components/admin/dashboard/restored";
import { SalesChart } from "~/components/admin/dashboard/sales-chart";
import { Attention, BestSellers } from "~/components/admin/dashboard/summaries";
import { Troubles } from "~/components/admin/dashboard/troubles";
import { Figures } from "~/components/admin/figures";
import { OrderList } from "~/components/admin/orders/order-list";
import { AdminPage, Columns, Panel } from "~/components/admin/page";
import { Callout } from "~/components/ui/callout";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { listOrders } from "~/domain/orders/list";
import { bestSellers, salesByDay, totalSales } from "~/domain/reports/sales";
import { countProducts, lowStock } from "~/domain/reports/stock";
import { openTasks } from "~/domain/reports/tasks";
import { isDamageError } from "~/lib/error-codes";
import { formatNaira } from "~/lib/money";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { can } from "~/lib/permissions";
import { setupSchema } from "~/lib/schemas/settings";
import { handleForm, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { redirectWithNotice } from "~/web/notices";
import { seeOther } from "~/web/responses";
import { currentTroubles, noticeDamage } from "~/workflows/health/troubles";
import { recentRestore } from "~/workflows/payments/after-restore";
import {
  hideChecklist,
  setFeeEverywhereElse,
  setupChecklist,
  shortenCheckout,
  takesPretendMoney,
} from "~/workflows/startup/checklist";

function dashboard(params: URLSearchParams) {
  return {
    troubles: currentTroubles(),
    restore: recentRestore(),
    checklist: setupChecklist(),
    hasTestKey: takesPretendMoney(),
    orders: listOrders(pagingFrom(params, 6)),
    sales: totalSales(),
    productCount: countProducts(),
    days: salesByDay(30),
    tasks: openTasks(),
    lowStock: lowStock(3),
    bestSellers: bestSellers(5),
  };
}

export async function loader({ request }: LoaderFunctionArgs) {
  const user = await requirePermission(request, "handle-orders");
  if (!can(user, "see-reports")) throw seeOther("/admin/packing");
  try {
    return dashboard(new URL(request.url).searchParams);
  } catch (error) {
    // Backups reads no figures, and so can still say what is wrong.
    noticeDamage(error);
    throw isDamageError(error) ? seeOther("/admin/backups") : error;
  }
}

export async function action({ request }: ActionFunctionArgs) {
  const owner = await requirePermission(request, "manage-shop");
  return handleForm(await readForm(request), setupSchema, (step) => {
    if (step.intent === "delivery-fee") {
      setFeeEverywhereElse(step.fee, owner.id);
      const news = `Delivery everywhere else now costs ${formatNaira(step.fee)}`;
      return redirectWithNotice("/admin", "success", news);
    }
    if (step.intent === "short-checkout") {
      shortenCheckout();
      return redirectWithNotice("/admin", "success", "Buyers now need no account or postal code");
    }
    hideChecklist();
    return seeOther("/admin");
  });
}

export const meta = pageTitle("Dashboard");

function TestKeyWarning() {
  return (
    <Callout tone="warn">
      The shop has a Paystack test key: orders are marked as paid, but no money reaches you.{" "}
      <Link to="/admin/settings/connections">Use your live key</Link>
    </Callout>
  );
}

export default function Dashboard() {
  const {
    troubles,
    restore,
    checklist,
    hasTestKey,
    orders,
    sales,
    productCount,
    days,
    tasks,
    lowStock,
    bestSellers,
  } = useLoaderData<typeof loader>();
  const today = {
    "Sales today": formatNaira(days.at(-1)?.sales ?? 0),
    "Orders today": String(days.at(-1)?.orders ?? 0),
  };
  const figures = {
    "Total sales": formatNaira(sales),
    "Total orders": orders.total.toLocaleString("en"),
    "Total products": productCount.toLocaleString("en"),
  };

  return (
    <AdminPage title="Dashboard">
      <Troubles troubles={troubles} />
      {restore && <Restored {...restore} />}
      {checklist.length > 0 && <Checklist steps={checklist} />}
      {checklist.length === 0 && hasTestKey && <TestKeyWarning />}
      <Figures figures={today} />
      <Columns sideFirst side={<Attention tasks={tasks} lowStock={lowStock} />}>
        <Figures figures={figures} />
        <SalesChart title="Sales, last 30 days" step="day" bars={days} />
        <Panel title="Recent orders">
          {orders.total === 0 ? (
            <EmptyState title="No recent orders" />
          ) : (
            <OrderList orders={orders.items} />
          )}
          <Pagination of={orders} previousLabel="Prev" inPlace />
        </Panel>
        <BestSellers products={bestSellers} />
      </Columns>
    </AdminPage>
  );
}
