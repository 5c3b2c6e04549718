import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { AdminShell } from "~/components/admin/shell";
import { ErrorPage } from "~/components/error-page";
import { getSettings } from "~/domain/settings";
import { requireAdmin } from "~/web/guards";

export async function loader({ request }: LoaderFunctionArgs) {
  await requireAdmin(request);
  return { shopName: getSettings("shop").name };
}

export default function Admin() {
  const { shopName } = useLoaderData<typeof loader>();
  return (
    <AdminShell shopName={shopName}>
      <Outlet />
    </AdminShell>
  );
}

export function ErrorBoundary() {
  return (
    <main id="main">
      <ErrorPage home="/admin" homeLabel="Back to the dashboard" />
    </main>
  );
}
