export const ROLES = ["customer", "admin"] as const;

export type Role = (typeof ROLES)[number];

export interface User {
  id: number;
  name: string;
  email: string;
  role: Role;
}

/** Whoever owns a cart and a wishlist. */
export type Shopper = { userId: number } | { guestId: string };
