import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { FilterBar } from "~/components/admin/filter-bar";
import { AdminPage, Panel } from "~/components/admin/page";
import { SelectField } from "~/components/forms/fields";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { Table, type Column } from "~/components/ui/table";
import { auditedActors, listAudit } from "~/domain/audit-log";
import { AUDIT_TOPICS, type AuditEntry, type AuditTopic } from "~/lib/audit";
import { formatDateTime } from "~/lib/dates";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { requirePermission } from "~/web/guards";

const TOPICS = Object.keys(AUDIT_TOPICS) as AuditTopic[];

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "see-reports");
  const params = new URL(request.url).searchParams;
  const topic = TOPICS.find((known) => known === params.get("topic"));
  const actorId = Number(params.get("by")) || undefined;
  return {
    entries: listAudit({ topic, actorId }, pagingFrom(params, 50)),
    actors: auditedActors(),
  };
}

export const meta = pageTitle("Audit log");

const COLUMNS: Column<AuditEntry>[] = [
  {
    heading: "Change",
    kind: "lead",
    cell: ({ message, path }) => (path ? <Link to={path}>{message}</Link> : message),
  },
  { heading: "Kind", cell: ({ topic }) => AUDIT_TOPICS[topic] },
  { heading: "By", cell: ({ actorName }) => actorName ?? "The server" },
  { heading: "When", kind: "number", cell: ({ createdAt }) => formatDateTime(createdAt) },
];

export default function AuditLog() {
  const { entries, actors } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Audit log">
      <Panel>
        <FilterBar>
          {(field) => (
            <>
              <SelectField field={field("by")} label="Changed by">
                <option value="">Anyone</option>
                {actors.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </SelectField>
              <SelectField field={field("topic")} label="Kind">
                <option value="">Any</option>
                {TOPICS.map((topic) => (
                  <option key={topic} value={topic}>
                    {AUDIT_TOPICS[topic]}
                  </option>
                ))}
              </SelectField>
            </>
          )}
        </FilterBar>
        {entries.total === 0 ? (
          <EmptyState
            title="No changes found"
            text="Changes to money, stock, prices, roles and bank details appear here, with who made them."
          />
        ) : (
          <Table caption="Changes, newest first" rows={entries.items} columns={COLUMNS} />
        )}
        <Pagination of={entries} />
      </Panel>
    </AdminPage>
  );
}
