import { getSettings } from "~/domain/settings";
import type { Buyer } from "~/lib/buying/buyer";
import { guestCookie } from "../cookies";
import { currentUser, requireUser } from "../guards";

/** Who is checking out: an account, or where the owner allows it a guest who has a cart. */
export async function requireBuyer(request: Request): Promise<Buyer> {
  const user = await currentUser(request);
  if (user) return user;

  const guestId = getSettings("payments").guestCheckout && (await guestCookie.read(request));
  return guestId ? { guestId, email: null } : requireUser(request);
}
