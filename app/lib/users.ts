import type { Grant } from "./permissions";

export const ROLES = ["customer", "staff", "admin"] as const;

export type Role = (typeof ROLES)[number];

export interface User {
  id: number;
  name: string;
  email: string;
  role: Role;
  /** What the owner lets a member of staff do besides what all staff may. */
  grants?: Grant[];
}

/** A user as the back office lists them. */
export interface ListedUser extends User {
  createdAt: number;
  hasTwoStep: boolean;
  /** The most that they may take off an order, as a percentage. */
  discountLimit: number;
  getsOrderMail: boolean;
}

export interface Subscriber {
  id: number;
  email: string;
  /** When consent was given. */
  createdAt: number;
}

/** Whoever owns a cart and a wishlist. */
export type CartOwner = { userId: number } | { guestId: string };
