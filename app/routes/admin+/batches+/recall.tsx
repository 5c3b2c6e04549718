import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { BATCH_SECTIONS, BatchTable, RecallLink } from "~/components/admin/batches/batch-table";
import { FilterBar } from "~/components/admin/filter-bar";
import { AdminPage, Panel } from "~/components/admin/page";
import { Sections } from "~/components/admin/sections";
import { Field } from "~/components/forms/fields";
import { ButtonLink } from "~/components/ui/button";
import { Pagination } from "~/components/ui/pagination";
import { searchBatches } from "~/domain/batches/records";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import type { Batch } from "~/lib/stock/batches";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const params = new URL(request.url).searchParams;
  const number = params.get("number")?.trim() ?? "";
  return { number, batches: searchBatches(number, pagingFrom(params, 25)) };
}

export const meta = pageTitle("Recall");

function nextStep(batch: Batch) {
  if (batch.state !== "recalled") return <RecallLink batch={batch} />;
  return (
    <ButtonLink variant="secondary" small to={`/admin/batches/${batch.id}`}>
      Buyers
    </ButtonLink>
  );
}

export default function Recall() {
  const { number, batches } = useLoaderData<typeof loader>();
  const whenEmpty = number
    ? "No batch has that number. Try a part of it."
    : "Nothing has been recalled. Enter a batch number to stop its sale and list its buyers.";
  return (
    <AdminPage title="Batches">
      <Sections label="Batches" links={BATCH_SECTIONS} />
      <FilterBar>
        {(field) => <Field field={field("number")} label="Batch number" type="search" />}
      </FilterBar>
      <Panel title={number ? "Found" : "Recalled"}>
        {batches.total === 0 ? (
          <p className="muted">{whenEmpty}</p>
        ) : (
          <BatchTable batches={batches.items} action={nextStep} />
        )}
        <Pagination of={batches} />
      </Panel>
    </AdminPage>
  );
}
