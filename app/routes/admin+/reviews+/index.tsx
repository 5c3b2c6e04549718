import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { FilterBar } from "~/components/admin/filter-bar";
import { AdminPage, Panel } from "~/components/admin/page";
import { SelectField } from "~/components/forms/fields";
import { Badge } from "~/components/ui/badge";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { Table, type Column } from "~/components/ui/table";
import { listReviews } from "~/domain/reviews/reading";
import type { ModeratedReview } from "~/lib/catalogue/reviews";
import { formatDate } from "~/lib/dates";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { shorten } from "~/lib/text";
import { requirePermission } from "~/web/guards";

const EXCERPT = 140;

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-catalogue");
  const params = new URL(request.url).searchParams;
  return { reviews: listReviews(params.get("status"), pagingFrom(params, 25)) };
}

export const meta = pageTitle("Reviews");

function Words({ author, createdAt, body }: ModeratedReview) {
  return (
    <>
      {shorten(body, EXCERPT)}{" "}
      <span className="muted">{`${author}, ${formatDate(createdAt)}`}</span>
    </>
  );
}

function Status({ hidden, reply }: ModeratedReview) {
  if (hidden) return <Badge tone="bad">Hidden</Badge>;
  return reply ? <Badge tone="good">Answered</Badge> : <Badge>Shown</Badge>;
}

const COLUMNS: Column<ModeratedReview>[] = [
  {
    heading: "Product",
    phone: "title",
    kind: "lead",
    cell: ({ id, product }) => <Link to={`/admin/reviews/${id}`}>{product.name}</Link>,
  },
  { heading: "Review", phone: "detail", kind: "prose", cell: (review) => <Words {...review} /> },
  { heading: "Stars", phone: "figure", kind: "number", cell: ({ rating }) => `${rating} of 5` },
  { heading: "Status", phone: "state", cell: (review) => <Status {...review} /> },
];

export default function Reviews() {
  const { reviews } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Reviews">
      <FilterBar>
        {(field) => (
          <SelectField field={field("status")} label="Status">
            <option value="">All</option>
            <option value="unanswered">Not answered</option>
            <option value="hidden">Hidden</option>
          </SelectField>
        )}
      </FilterBar>
      <Panel>
        {reviews.total === 0 ? (
          <EmptyState
            title="No reviews here"
            text="Buyers can write one once you mark their order as delivered."
          />
        ) : (
          <Table caption="Reviews" rows={reviews.items} columns={COLUMNS} />
        )}
        <Pagination of={reviews} />
      </Panel>
    </AdminPage>
  );
}
