import { replace } from "@remix-run/node";
import { tokenHolder } from "~/domain/accounts/tokens";
import { randomToken } from "~/domain/random";
import type { Shopper, User } from "~/lib/accounts";
import { loginPath } from "~/lib/local-path";
import { guestCookie, sessionCookie } from "./cookies";
import { requireSameOrigin } from "./origin";
import { pathOf } from "./responses";

export async function currentUser(request: Request): Promise<User | null> {
  requireSameOrigin(request);
  const token = await sessionCookie.read(request);
  return token ? tokenHolder("session", token) : null;
}

function toLogin(request: Request): Response {
  return replace(loginPath(pathOf(request)), { status: request.method === "GET" ? 302 : 303 });
}

export async function requireUser(request: Request): Promise<User> {
  const user = await currentUser(request);
  if (!user) throw toLogin(request);
  return user;
}

/** Lets in staff as well as admins. What it guards must show no costs and move no money. */
export async function requireStaff(request: Request): Promise<User> {
  const user = await requireUser(request);
  if (user.role !== "staff" && user.role !== "admin") throw toLogin(request);
  return user;
}

/** For the part of a staff route that is the owner's. */
export function refuseStaff(user: User): void {
  if (user.role !== "admin") throw new Response("Only an admin can do that.", { status: 403 });
}

/** A parent route's loader does not guard its children: every admin loader and action calls this. */
export async function requireAdmin(request: Request): Promise<User> {
  const user = await requireStaff(request);
  refuseStaff(user);
  return user;
}

/** Whose cart this browser shows. Null until a guest has changed something. */
export async function currentShopper(request: Request): Promise<Shopper | null> {
  const user = await currentUser(request);
  if (user) return { userId: user.id };

  const guestId = await guestCookie.read(request);
  return guestId ? { guestId } : null;
}

/** For a change to a cart or wishlist. The headers give a new guest their cookie. */
export async function ensureShopper(
  request: Request,
): Promise<{ shopper: Shopper; headers: Headers }> {
  const shopper = await currentShopper(request);
  if (shopper) return { shopper, headers: new Headers() };

  const guestId = `guest_${randomToken()}`;
  const headers = new Headers({ "Set-Cookie": await guestCookie.set(request, guestId) });
  return { shopper: { guestId }, headers };
}
