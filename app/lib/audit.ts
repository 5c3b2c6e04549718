export const AUDIT_TOPICS = {
  money: "Money",
  stock: "Stock",
  prices: "Prices",
  roles: "Roles",
  customers: "Customers",
  bank: "Bank details",
  connections: "Connections",
} as const;

/** The user who makes a change. */
export type ActorId = number | null;

/** In place of a user: the shop by itself, a customer on their link, or the command line. */
export const NO_ACTOR = null;

export type AuditTopic = keyof typeof AUDIT_TOPICS;

export interface AuditEntry {
  id: number;
  topic: AuditTopic;
  message: string;
  path: string | null;
  actorName: string | null;
  createdAt: number;
}
