import type { Shopper, User } from "../accounts";

/** Someone checking out with no account. They have no email until they type one. */
interface Guest {
  guestId: string;
  email: string | null;
}

export type Buyer = User | Guest;

export const isGuest = (buyer: Buyer): buyer is Guest => "guestId" in buyer;

export function shopperOf(buyer: Buyer): Shopper {
  return isGuest(buyer) ? { guestId: buyer.guestId } : { userId: buyer.id };
}

/** Whom an order, and the limits of a discount code, belong to. */
export function customerOf(buyer: Buyer) {
  return { userId: isGuest(buyer) ? null : buyer.id, email: buyer.email };
}
