import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { BATCH_SECTIONS, BatchTable } from "~/components/admin/batches/batch-table";
import { ExpiryActions, ExpiryWindows, MarginForm } from "~/components/admin/batches/expiry";
import { AdminPage, Panel } from "~/components/admin/page";
import { Sections } from "~/components/admin/sections";
import { Pagination } from "~/components/ui/pagination";
import { putOnSale } from "~/domain/batches/clearance";
import { listExpiring, setExpiryMargin, worthWithin } from "~/domain/batches/expiry";
import { getBatch } from "~/domain/batches/records";
import { getSettings } from "~/domain/settings";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { clearanceSchema, marginSchema } from "~/lib/schemas/batches";
import { EXPIRY_WINDOWS, type ExpiryWindow } from "~/lib/stock/batches";
import { handleForm, parseOrRefuse, readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { actThenReturn, redirectWithNotice } from "~/web/notices";

const WINDOWS: ExpiryWindow[] = ["stopped", "30", "60", "90", "all"];

function viewOf(request: Request) {
  const params = new URL(request.url).searchParams;
  const chosen = WINDOWS.find((window) => window === params.get("within")) ?? "90";
  const paging = pagingFrom(params, 25);
  return { chosen, paging, here: `/admin/batches?within=${chosen}&page=${paging.page}` };
}

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const { chosen, paging, here } = viewOf(request);
  return {
    chosen,
    here,
    windows: WINDOWS.map((window) => ({ window, ...worthWithin(window) })),
    batches: listExpiring(chosen, paging),
    marginDays: getSettings("expiry").marginDays,
  };
}

export async function action({ request }: ActionFunctionArgs) {
  const admin = await requirePermission(request, "manage-catalogue");
  const form = await readForm(request);
  const { here } = viewOf(request);

  if (form.get("intent") === "sale") {
    return actThenReturn(here, () => {
      const { batchId, percent } = parseOrRefuse(form, clearanceSchema);
      putOnSale(batchId, percent, admin.id);
      return `${getBatch(batchId).productName} is ${percent}% off`;
    });
  }
  return handleForm(form, marginSchema, ({ marginDays }) => {
    setExpiryMargin(marginDays, admin.id);
    return redirectWithNotice(here, "success", "Margin saved");
  });
}

export const meta = pageTitle("Expiry");

export default function Expiry() {
  const { chosen, here, windows, batches, marginDays } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Batches">
      <Sections label="Batches" links={BATCH_SECTIONS} />
      <ExpiryWindows windows={windows} chosen={chosen} />
      <Panel title={EXPIRY_WINDOWS[chosen]}>
        {batches.total === 0 ? (
          <p className="muted">
            Nothing here. To track expiry, open a product’s Stock and choose “Receive a batch”.
          </p>
        ) : (
          <BatchTable
            batches={batches.items}
            action={(batch) => <ExpiryActions batch={batch} back={here} />}
          />
        )}
        <Pagination of={batches} />
      </Panel>
      <Panel title="Stop selling early">
        <MarginForm marginDays={marginDays} />
      </Panel>
    </AdminPage>
  );
}
