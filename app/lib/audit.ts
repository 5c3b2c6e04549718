export const AUDIT_TOPICS = {
  money: "Money",
  stock: "Stock",
  prices: "Prices",
  roles: "Roles",
  bank: "Bank details",
  connections: "Connections",
} as const;

export type AuditTopic = keyof typeof AUDIT_TOPICS;

export interface AuditEntry {
  id: number;
  topic: AuditTopic;
  message: string;
  path: string | null;
  actorName: string | null;
  createdAt: number;
}
