import type { LoaderFunctionArgs } from "@remix-run/node";
import { useOutletContext } from "@remix-run/react";
import type { Area } from "~/components/admin/menu";
import { AdminPage } from "~/components/admin/page";
import { WholeMenu } from "~/components/admin/whole-menu";
import { pageTitle } from "~/lib/page-title";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requirePermission(request, "handle-orders");
  return null;
}

export const meta = pageTitle("More");

export default function More() {
  return (
    <AdminPage title="More" narrow>
      <WholeMenu menu={useOutletContext<Area[]>()} />
    </AdminPage>
  );
}
