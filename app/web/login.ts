import { Authenticator } from "remix-auth";
import { FormStrategy } from "remix-auth-form";
import { mergeGuestCart } from "~/domain/cart/merge";
import { issueToken, revokeToken, tokenHolder } from "~/domain/users/tokens";
import { loginSchema } from "~/lib/schemas/account";
import type { User } from "~/lib/users";
import { checkCredentials } from "~/workflows/users/credentials";
import { guestCookie, sessionCookie, twoStepCookie } from "./cookies";
import { parseOrRefuse } from "./forms";
import { redirectWithNotice } from "./notices";
import { requireSameOrigin } from "./origin";
import { seeOther } from "./responses";

/** The strategy reads a body for itself, so it is given the form as `readForm` left it. */
export function authenticate(read: FormData, from: string | undefined): Promise<User> {
  const strategy = new FormStrategy(({ form }) =>
    checkCredentials(parseOrRefuse(form, loginSchema), from),
  );
  const body = new URLSearchParams([...read].map(([name, value]) => [name, String(value)]));
  const request = new Request("http://shop/login", { method: "POST", body });
  return new Authenticator<User>().use(strategy).authenticate("form", request);
}

async function endSession(request: Request): Promise<void> {
  requireSameOrigin(request);
  const token = await sessionCookie.read(request);
  if (token) revokeToken(token);
}

/** Starts a new session, brings the guest's cart along and goes to the page. */
export async function logIn(request: Request, user: User, to: string, news?: string) {
  await endSession(request);
  const guestId = await guestCookie.read(request);
  const reduced = guestId ? mergeGuestCart(guestId, user.id) : [];

  const headers = new Headers();
  headers.append("Set-Cookie", await sessionCookie.set(request, issueToken("session", user.id)));
  if (guestId) headers.append("Set-Cookie", await guestCookie.clear(request));

  if (await twoStepCookie.read(request))
    headers.append("Set-Cookie", await twoStepCookie.clear(request));

  if (news) return redirectWithNotice(to, "success", news, headers);
  if (reduced.length === 0) return seeOther(to, headers);
  const message = `We joined your carts and kept as many as we have in stock of ${reduced.join(", ")}.`;
  return redirectWithNotice(to, "warning", message, headers);
}

/** Remembers, briefly, that this browser gave the right password, and asks for the code. */
export async function askForCode(request: Request, userId: number, next: string) {
  const cookie = await twoStepCookie.set(request, issueToken("two-step", userId));
  const query = new URLSearchParams({ redirect: next });
  return seeOther(`/login/code?${query}`, { "Set-Cookie": cookie });
}

export async function userAwaitingCode(request: Request): Promise<User | null> {
  const token = await twoStepCookie.read(request);
  return token ? tokenHolder("two-step", token) : null;
}

export async function logOut(request: Request, to: string, news?: string) {
  await endSession(request);
  const headers = new Headers();
  headers.append("Set-Cookie", await sessionCookie.clear(request));
  headers.append("Set-Cookie", await guestCookie.clear(request));
  return news ? redirectWithNotice(to, "success", news, headers) : seeOther(to, headers);
}
