import { can, type Permission } from "~/lib/permissions";
import type { User } from "~/lib/users";

/** How many things wait behind a link. */
export type MenuCounts = Partial<Record<"toPack" | "claims" | "problems", number>>;

export interface Tab {
  path: string;
  label: string;
  count: number;
}

/** One entry of the menu. It leads to its first tab. */
export interface Area extends Tab {
  tabs: Tab[];
}

type Entry = [path: string, label: string, needs: Permission, count?: keyof MenuCounts];

const AREAS: Record<string, Entry[]> = {
  Home: [["/admin", "Dashboard", "see-reports"]],
  Orders: [
    ["/admin/orders", "All orders", "handle-orders"],
    ["/admin/packing", "To pack", "handle-orders", "toPack"],
  ],
  Sell: [
    ["/admin/counter", "Counter", "handle-orders"],
    ["/admin/new-order", "Enter an order", "handle-orders"],
    ["/admin/counter/takings", "Takings", "handle-orders"],
  ],
  Money: [
    ["/admin/payments", "Overview", "manage-money", "problems"],
    ["/admin/payments/transfers", "Transfers", "confirm-transfers", "claims"],
    ["/admin/payments/statement", "Statement", "confirm-transfers"],
    ["/admin/riders", "Riders", "manage-money"],
    ["/admin/expenses", "Expenses", "manage-money"],
    ["/admin/reports", "Reports", "see-reports"],
  ],
  Customers: [
    ["/admin/customers", "All customers", "handle-orders"],
    ["/admin/reviews", "Reviews", "manage-catalogue"],
    ["/admin/subscribers", "Subscribers", "manage-people"],
    ["/admin/outbox", "Outbox", "manage-shop"],
  ],
  Marketing: [
    ["/admin/refills", "Refills", "handle-orders"],
    ["/admin/unfinished", "Did not finish", "handle-orders"],
    ["/admin/letters", "Letters", "manage-people"],
    ["/admin/discounts", "Discounts", "manage-shop"],
    ["/admin/adverts", "Adverts", "manage-shop"],
  ],
  Products: [
    ["/admin/products", "All products", "manage-catalogue"],
    ["/admin/stock", "Stock", "manage-catalogue"],
    ["/admin/stock/count", "Count", "count-stock"],
    ["/admin/batches", "Batches", "manage-catalogue"],
    ["/admin/photos", "Photos", "manage-catalogue"],
    ["/admin/categories", "Categories", "manage-catalogue"],
    ["/admin/reprice", "Reprice", "manage-catalogue"],
    ["/admin/import", "Import and export", "manage-catalogue"],
  ],
  Storefront: [
    ["/admin/content", "Content", "manage-shop"],
    ["/admin/delivery", "Delivery", "manage-shop"],
    ["/admin/searches", "Missed searches", "manage-catalogue"],
  ],
  Settings: [
    ["/admin/settings", "Shop settings", "manage-shop"],
    ["/admin/users", "Users", "manage-people"],
    ["/admin/audit", "Audit log", "see-reports"],
    ["/admin/backups", "Backups", "manage-shop"],
    ["/admin/two-step", "Two-step login", "handle-orders"],
  ],
};

/** The areas in which this user has anything to do. */
export function menuFor(user: Pick<User, "role" | "grants">, counts: MenuCounts): Area[] {
  return Object.entries(AREAS).flatMap(([label, entries]) => {
    const tabs = entries
      .filter(([, , needs]) => can(user, needs))
      .map(([path, label, , count]) => ({ path, label, count: (count && counts[count]) ?? 0 }));
    const count = tabs.reduce((total, tab) => total + tab.count, 0);
    return tabs[0] ? { label, path: tabs[0].path, count, tabs } : [];
  });
}

/** The tab that a page is under: the one with the longest address that begins its own. */
export function currentTab(menu: Area[], pathname: string): Tab | undefined {
  return menu
    .flatMap((area) => area.tabs)
    .filter(
      ({ path }) => pathname === path || (path !== "/admin" && pathname.startsWith(`${path}/`)),
    )
    .sort((a, b) => b.path.length - a.path.length)[0];
}
