import type { PaymentRecord } from "../payments/payment";
import type { Order } from "./order";

/** An order as the back office sees it. */
export interface OrderDetail extends Order {
  phone: string | null;
  archived: boolean;
  riderId: number | null;
  /** The name on the account that a claimed transfer is said to come from. */
  claimedBy: string | null;
  payments: PaymentRecord[];
  history: { id: number; message: string; createdAt: number; actor: string | null }[];
}
