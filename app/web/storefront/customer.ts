import { getSettings } from "~/domain/settings";
import type { Customer } from "~/lib/buying/customer";
import { guestCookie } from "../cookies";
import { currentUser, requireUser } from "../guards";

/** Who is checking out: a user, or where the owner allows it a guest who has a cart. */
export async function requireCustomer(request: Request): Promise<Customer> {
  const user = await currentUser(request);
  if (user) return user;

  const guestId = getSettings("payments").guestCheckout && (await guestCookie.read(request));
  return guestId ? { guestId, email: null } : requireUser(request);
}
