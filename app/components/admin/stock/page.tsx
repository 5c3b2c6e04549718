import type { ReactNode } from "react";
import { AdminPage } from "../page";
import { May } from "../role";
import { Sections } from "../sections";

const LINKS = [
  { to: "/admin/stock", label: "Overview" },
  { to: "/admin/stock/count", label: "Count" },
  { to: "/admin/stock/differences", label: "Approve" },
  { to: "/admin/stock/receive", label: "Receive" },
  { to: "/admin/stock/reorder", label: "Reorder" },
];

export function StockPage({ title, children }: { title: string; children: ReactNode }) {
  return (
    <AdminPage title={title}>
      <May to="manage-catalogue">
        <Sections label="Stock" links={LINKS} />
      </May>
      {children}
    </AdminPage>
  );
}
