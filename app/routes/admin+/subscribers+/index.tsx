import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useLocation } from "@remix-run/react";
import { FilterBar } from "~/components/admin/filter-bar";
import { AdminPage, Panel } from "~/components/admin/page";
import { RowMenu } from "~/components/admin/row-menu";
import { SelectField } from "~/components/forms/fields";
import { ButtonLink } from "~/components/ui/button";
import { ConfirmLink } from "~/components/ui/confirm";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { Table, type Column } from "~/components/ui/table";
import { listSubscribers } from "~/domain/users/subscribers";
import { formatDateTime } from "~/lib/dates";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import type { Subscriber } from "~/lib/users";
import { requirePermission } from "~/web/guards";

const PAGE_SIZES = [2, 25, 100];
const USUAL_SIZE = 25;

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-people");
  const params = new URL(request.url).searchParams;
  const size = PAGE_SIZES.find((known) => known === Number(params.get("size"))) ?? USUAL_SIZE;
  const filters = { search: params.get("search") ?? "", byEmail: params.get("sort") === "email" };
  return { size, subscribers: listSubscribers(filters, pagingFrom(params, size)) };
}

export const meta = pageTitle("All Subscribed Emails");

const columns = (firstNumber: number): Column<Subscriber>[] => [
  { heading: "#", phone: "figure", cell: (_, index) => firstNumber + index },
  { heading: "Email", phone: "title", kind: "lead", cell: ({ email }) => email },
  { heading: "Subscribed", phone: "detail", cell: ({ createdAt }) => formatDateTime(createdAt) },
  {
    heading: "Actions",
    phone: "end",
    kind: "actions",
    cell: ({ id, email }) => (
      <RowMenu name={email}>
        <ConfirmLink
          to={`/admin/subscribers/${id}/delete`}
          question={`Remove ${email}?`}
          verb="Remove"
        >
          Remove
        </ConfirmLink>
      </RowMenu>
    ),
  },
];

export default function Subscribers() {
  const { subscribers, size } = useLoaderData<typeof loader>();
  const { search } = useLocation();
  return (
    <AdminPage
      title="All Subscribed Emails"
      actions={
        <ButtonLink
          variant="secondary"
          small
          to={`/admin/subscribers/export${search}`}
          reloadDocument
        >
          Export CSV
        </ButtonLink>
      }
    >
      <Panel>
        <FilterBar search="Search by email">
          {(field) => (
            <>
              <SelectField field={field("sort")} label="Sort">
                <option value="">Newest first</option>
                <option value="email">Sort by Email</option>
              </SelectField>
              <SelectField field={field("size")} label="Rows a page" defaultValue={size}>
                {PAGE_SIZES.map((rows) => (
                  <option key={rows}>{rows}</option>
                ))}
              </SelectField>
            </>
          )}
        </FilterBar>
        <p className="muted small">{`Total: ${subscribers.total}`}</p>
        {subscribers.total === 0 ? (
          <EmptyState
            title="No subscribers match your criteria"
            text="Shoppers sign up at the foot of every page."
          />
        ) : (
          <Table
            caption="Subscribers"
            rows={subscribers.items}
            columns={columns((subscribers.page - 1) * size + 1)}
          />
        )}
        <Pagination of={subscribers} always />
      </Panel>
    </AdminPage>
  );
}
