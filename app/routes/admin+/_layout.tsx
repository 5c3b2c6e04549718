import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { RoleContext } from "~/components/admin/role";
import { AdminShell } from "~/components/admin/shell";
import { ErrorPage } from "~/components/error-page";
import { getSettings } from "~/domain/settings";
import { requirePermission } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  const { role, grants } = await requirePermission(request, "handle-orders");
  return { user: { role, grants }, shopName: getSettings("shop").name };
}

export default function Admin() {
  const { user, shopName } = useLoaderData<typeof loader>();
  return (
    <RoleContext.Provider value={user}>
      <AdminShell shopName={shopName}>
        <Outlet />
      </AdminShell>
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
