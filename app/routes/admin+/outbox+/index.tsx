import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { FilterBar } from "~/components/admin/filter-bar";
import { AdminPage, Panel } from "~/components/admin/page";
import { MailBadge, NoMailServer } from "~/components/admin/people/mail-status";
import { SelectField } from "~/components/forms/fields";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { Table, type Column } from "~/components/ui/table";
import { listMail } from "~/domain/outbox";
import { formatDateTime } from "~/lib/dates";
import { MAIL_NAMES, type Mail } from "~/lib/mail";
import { pageTitle } from "~/lib/page-title";
import { pagingFrom } from "~/lib/paging";
import { requirePermission } from "~/web/guards";
import { shop } from "~/workflows/shop";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  const params = new URL(request.url).searchParams;
  return {
    mail: listMail(Object.fromEntries(params), pagingFrom(params, 25)),
    canSend: shop().mailer !== undefined,
  };
}

export const meta = pageTitle("Outbox");

const COLUMNS: Column<Mail>[] = [
  {
    heading: "Mail",
    phone: "title",
    kind: "lead",
    cell: ({ id, topic }) => <Link to={`/admin/outbox/${id}`}>{MAIL_NAMES[topic.kind]}</Link>,
  },
  { heading: "To", phone: "detail", cell: (mail) => mail.recipient },
  { heading: "Written", cell: (mail) => formatDateTime(mail.createdAt) },
  { heading: "Status", phone: "figure", cell: (mail) => <MailBadge mail={mail} /> },
];

export default function Outbox() {
  const { mail, canSend } = useLoaderData<typeof loader>();
  return (
    <AdminPage title="Outbox">
      {!canSend && <NoMailServer />}
      <Panel>
        <FilterBar search="Search by email">
          {(field) => (
            <SelectField field={field("status")} label="Status">
              <option value="">Any</option>
              <option value="unsent">Not sent</option>
              <option value="sent">Sent</option>
            </SelectField>
          )}
        </FilterBar>
        {mail.total === 0 ? (
          <EmptyState
            title="No mail found"
            text="Receipts, alerts and password resets appear here as the shop writes them."
          />
        ) : (
          <Table caption="Mail" rows={mail.items} columns={COLUMNS} />
        )}
        <Pagination of={mail} />
      </Panel>
    </AdminPage>
  );
}
