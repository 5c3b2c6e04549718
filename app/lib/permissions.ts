import type { User } from "./users";

export type Permission =
  /** Enter, pack, change and ship orders, and record cash. It shows no costs. */
  | "handle-orders"
  | "cancel-orders"
  /** Confirm transfers, send refunds and take riders' cash. */
  | "manage-money"
  /** Products, prices, stock, batches and reviews. */
  | "manage-catalogue"
  | "manage-people"
  /** Settings, content, delivery, discounts, mail and backups. */
  | "manage-shop"
  | "see-reports";

const OF_STAFF: Permission[] = ["handle-orders"];

export function can(user: Pick<User, "role">, permission: Permission): boolean {
  return user.role === "admin" || (user.role === "staff" && OF_STAFF.includes(permission));
}
