import { replace } from "@remix-run/node";
import { randomToken } from "~/domain/random";
import { tokenHolder } from "~/domain/users/tokens";
import { loginPath } from "~/lib/local-path";
import { can, type Permission } from "~/lib/permissions";
import type { CartOwner, User } from "~/lib/users";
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

/** For a part of a route that needs more than the route itself does. */
export function checkPermission(user: User, permission: Permission): void {
  if (!can(user, permission)) throw new Response("Only an admin can do that.", { status: 403 });
}

/** A parent route's loader does not guard its children: every back-office loader and action calls this. */
export async function requirePermission(request: Request, permission: Permission): Promise<User> {
  const user = await requireUser(request);
  if (user.role === "customer") throw toLogin(request);
  checkPermission(user, permission);
  return user;
}

/** Whose cart this browser shows. Null until a guest has changed something. */
export async function currentCartOwner(request: Request): Promise<CartOwner | null> {
  const user = await currentUser(request);
  if (user) return { userId: user.id };

  const guestId = await guestCookie.read(request);
  return guestId ? { guestId } : null;
}

/** For a change to a cart or wishlist. The headers give a new guest their cookie. */
export async function ensureCartOwner(
  request: Request,
): Promise<{ cartOwner: CartOwner; headers: Headers }> {
  const cartOwner = await currentCartOwner(request);
  if (cartOwner) return { cartOwner, headers: new Headers() };

  const guestId = `guest_${randomToken()}`;
  const headers = new Headers({ "Set-Cookie": await guestCookie.set(request, guestId) });
  return { cartOwner: { guestId }, headers };
}
