import type { CartOwner, User } from "../users";

/** Someone checking out with no account. They have no email until they type one. */
interface Guest {
  guestId: string;
  email: string | null;
}

export type Customer = User | Guest;

export const isGuest = (customer: Customer): customer is Guest => "guestId" in customer;

export function cartOwnerOf(customer: Customer): CartOwner {
  return isGuest(customer) ? { guestId: customer.guestId } : { userId: customer.id };
}

/** Whom an order, and the limits of a discount code, belong to. */
export function keysOf(customer: Customer) {
  return { userId: isGuest(customer) ? null : customer.id, email: customer.email };
}
