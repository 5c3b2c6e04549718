import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { AdminPage, Panel } from "~/components/admin/page";
import { SubmitButton } from "~/components/ui/button";
import { EmptyState } from "~/components/ui/empty-state";
import { Table, type Column } from "~/components/ui/table";
import {
  clearMissedSearches,
  listMissedSearches,
  saveMissedSearches,
} from "~/domain/catalogue/listing/missed-searches";
import { formatDate } from "~/lib/dates";
import { pageTitle } from "~/lib/page-title";
import { readForm } from "~/web/forms";
import { requirePermission } from "~/web/guards";
import { actThenReturn } from "~/web/notices";
import { unlessDiskIsFull } from "~/workflows/health/disk";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  // An owner who has just tried a search expects to see it.
  unlessDiskIsFull(() => saveMissedSearches(0));
  return { searches: listMissedSearches().map((miss) => ({ ...miss, id: miss.search })) };
}

export async function action({ request }: ActionFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  await readForm(request);
  return actThenReturn("/admin/searches", () => {
    clearMissedSearches();
    return "List cleared";
  });
}

const TITLE = "Missed searches";

export const meta = pageTitle(TITLE);

const COLUMNS: Column<{ id: string; search: string; times: number; lastAt: number }>[] = [
  { heading: "Search", kind: "lead", cell: ({ search }) => search },
  { heading: "Last asked", cell: ({ lastAt }) => formatDate(lastAt) },
  { heading: "Times", kind: "number", cell: ({ times }) => times },
];

export default function MissedSearches() {
  const { searches } = useLoaderData<typeof loader>();
  return (
    <AdminPage title={TITLE} narrow>
      <p className="small muted">
        What shoppers searched for and did not find. If you sell it under another name, add their
        words to the product’s Meta Keywords. A search leaves this list once it finds something.
      </p>
      {searches.length === 0 ? (
        <EmptyState title="No missed searches" text="A search that finds nothing will show here." />
      ) : (
        <Panel>
          <Table caption={TITLE} rows={searches} columns={COLUMNS} />
          <Form method="post">
            <SubmitButton variant="secondary" small>
              Clear the list
            </SubmitButton>
          </Form>
        </Panel>
      )}
    </AdminPage>
  );
}
