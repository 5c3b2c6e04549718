import type { User } from "./users";

export type Permission =
  /** Enter, pack, change and ship orders, and record cash. It shows no costs. */
  | "handle-orders"
  /** Lower what an order is worth once it has been paid for or has left, by a change or a return. */
  | "lower-orders"
  /** Type counts of the shelves, which change no stock until they are approved. */
  | "count-stock"
  | "cancel-orders"
  /** Confirm transfers, send refunds and take riders' cash. */
  | "manage-money"
  /** Products, prices, stock, batches and reviews. */
  | "manage-catalogue"
  | "manage-people"
  /** Settings, content, delivery, discounts, mail and backups. */
  | "manage-shop"
  | "see-reports";

const OF_STAFF: Permission[] = ["handle-orders", "count-stock"];

export function can({ role, grants = [] }: Pick<User, "role" | "grants">, permission: Permission) {
  if (role === "staff") return OF_STAFF.includes(permission) || grants.includes(permission);
  return role === "admin";
}
