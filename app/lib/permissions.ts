import type { User } from "./users";

export type Permission =
  /** Enter, pack, change and ship orders, take payments on the spot and look after customers. */
  | "handle-orders"
  /** Agree a discount, up to the user's own limit. */
  | "give-discounts"
  /** Say that a transfer is in the bank, by hand or from a statement. */
  | "confirm-transfers"
  /** Lower what an order is worth once it has been paid for or has left, by a change or a return. */
  | "lower-orders"
  /** Type counts of the shelves, which change no stock until they are approved. */
  | "count-stock"
  | "cancel-orders"
  /** Send refunds, undo payments and take riders' cash. */
  | "manage-money"
  /** Products, prices, stock, batches and reviews. */
  | "manage-catalogue"
  /** Users and subscribers, and a customer's terms, merging, export and erasure. */
  | "manage-people"
  /** Settings, content, delivery, discounts, mail and backups. */
  | "manage-shop"
  | "see-reports";

/** What the owner can tick for a member of staff, as it ends the sentence "May ...". */
export const GRANTS = {
  "confirm-transfers": "confirm transfers",
  "count-stock": "count stock",
  "cancel-orders": "cancel orders",
  "lower-orders": "lower what a paid order is worth",
  "give-discounts": "give discounts",
} satisfies Partial<Record<Permission, string>>;

export type Grant = keyof typeof GRANTS;

/** The box for each on the user's form. */
export const GRANT_FIELDS = [
  ["confirm-transfers", "confirmsTransfers"],
  ["count-stock", "countsStock"],
  ["cancel-orders", "cancelsOrders"],
  ["lower-orders", "lowersOrders"],
  ["give-discounts", "givesDiscounts"],
] as const;

/** What a new member of staff starts with. */
export const USUAL_GRANTS: Grant[] = ["count-stock", "give-discounts"];

export function can({ role, grants = [] }: Pick<User, "role" | "grants">, permission: Permission) {
  if (role !== "staff") return role === "admin";
  return permission === "handle-orders" || grants.some((grant) => grant === permission);
}
