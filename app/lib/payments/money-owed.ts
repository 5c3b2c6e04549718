import type { Kobo } from "../money";
import type { OrderStatus } from "../orders/order";

/** An order on which money has yet to move, one way or the other. */
export interface OwedOrder {
  id: string;
  number: string;
  customerName: string;
  status: OrderStatus;
  amount: Kobo;
  since: number;
}

export interface OwedList {
  count: number;
  amount: Kobo;
  /** The oldest few. */
  orders: OwedOrder[];
}

export interface RiderCash {
  id: number;
  name: string;
  collections: number;
  amount: Kobo;
  since: number;
}
