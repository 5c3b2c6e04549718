import { getSettings } from "~/domain/settings";
import type { Customer } from "~/lib/buying/customer";
import { guestCookie } from "../cookies";
import { currentUser, requireUser } from "../guards";

/** A guest who has a cart, where the owner lets guests check out. */
export async function currentGuest(request: Request): Promise<Customer | undefined> {
  const guestId = getSettings("payments").guestCheckout && (await guestCookie.read(request));
  return guestId ? { guestId, email: null } : undefined;
}

/** Who is checking out. Anyone else is sent to log in. */
export async function requireCustomer(request: Request): Promise<Customer> {
  return (await currentUser(request)) ?? (await currentGuest(request)) ?? requireUser(request);
}
