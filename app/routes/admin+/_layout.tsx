import { json, type LinksFunction, type LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { menuFor } from "~/components/admin/menu";
import { RoleContext } from "~/components/admin/role";
import { AdminShell } from "~/components/admin/shell";
import { ErrorPage } from "~/components/error-page";
import { LastList } from "~/components/ui/way-back";
import { menuCounts } from "~/domain/reports/tasks";
import { getSettings } from "~/domain/settings";
import { rememberList } from "~/web/back-office/last-list";
import { requirePermission } from "~/web/guards";
import { log } from "~/workflows/shop";

/** Pages must still open, to say what is wrong, when orders cannot be read. */
function countsIfSound() {
  try {
    return menuCounts();
  } catch (error) {
    log.error(error, "The menu's counts could not be read");
    return {};
  }
}

export async function loader({ request }: LoaderFunctionArgs) {
  const { role, grants } = await requirePermission(request, "handle-orders");
  const user = { role, grants };
  const { lastList, headers } = await rememberList(request);
  const menu = menuFor(user, countsIfSound());
  return json({ user, menu, lastList, shopName: getSettings("shop").name }, { headers });
}

/** The counts follow orders that come in while she works. */
export const shouldRevalidate = () => true;

export const links: LinksFunction = () => [{ rel: "manifest", href: "/back-office.webmanifest" }];

export default function Admin() {
  const { user, menu, lastList, shopName } = useLoaderData<typeof loader>();
  return (
    <RoleContext.Provider value={user}>
      <LastList.Provider value={lastList}>
        <AdminShell shopName={shopName} menu={menu}>
          <Outlet context={menu} />
        </AdminShell>
      </LastList.Provider>
    </RoleContext.Provider>
  );
}

export function ErrorBoundary() {
  return (
    <main id="main">
      <ErrorPage home="/admin" homeLabel="Back to the dashboard" />
    </main>
  );
}
