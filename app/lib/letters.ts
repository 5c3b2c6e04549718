/** An email waiting to be written: what it is about, not yet its words. */
export type Letter =
  | { kind: "password-reset"; userId: number }
  | { kind: "newsletter-welcome" }
  | { kind: "order-placed"; orderId: string }
  | { kind: "order-shipped"; orderId: string }
  | { kind: "order-cancelled"; orderId: string }
  | { kind: "new-order-alert"; orderId: string }
  | { kind: "payment-unusable"; paymentId: number }
  | { kind: "payment-problem-alert"; paymentId: number };
