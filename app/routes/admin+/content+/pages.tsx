import type { LoaderFunctionArgs, SerializeFrom } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Panel } from "~/components/admin/page";
import { SettingsFrame } from "~/components/admin/settings-page";
import { Badge } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import { Table, type Column } from "~/components/ui/table";
import { listPages } from "~/domain/pages";
import { pageTitle } from "~/lib/page-title";
import { pagePath } from "~/lib/storefront";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "manage-shop");
  return { pages: listPages() };
}

export const meta = pageTitle("Pages");

const COLUMNS: Column<SerializeFrom<typeof loader>["pages"][number]>[] = [
  { heading: "Title", kind: "lead", cell: ({ id, title }) => <Link to={`${id}`}>{title}</Link> },
  {
    heading: "Address",
    cell: (page) =>
      page.draft ? <Badge>Draft</Badge> : <Link to={pagePath(page)}>{pagePath(page)}</Link>,
  },
];

export default function Pages() {
  const { pages } = useLoaderData<typeof loader>();
  const add = (
    <ButtonLink small to="add">
      Add a page
    </ButtonLink>
  );
  return (
    <SettingsFrame screen="Content">
      <Panel title="Your pages" actions={add}>
        <p className="small muted">
          Write pages such as About or FAQ. The footer links to each, and the menu can too.
        </p>
        {pages.length > 0 && <Table caption="Pages" rows={pages} columns={COLUMNS} />}
      </Panel>
    </SettingsFrame>
  );
}
