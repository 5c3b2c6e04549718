export const AUDIT_TOPICS = {
  money: "Money",
  stock: "Stock",
  prices: "Prices",
  roles: "Roles",
  bank: "Bank details",
} as const;

export type AuditTopic = keyof typeof AUDIT_TOPICS;
