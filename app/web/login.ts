import { Authenticator } from "remix-auth";
import { FormStrategy } from "remix-auth-form";
import { issueToken, revokeToken, tokenHolder } from "~/domain/users/tokens";
import { mergeGuestCart } from "~/domain/cart/merge";
import type { User } from "~/lib/users";
import { loginSchema, type Credentials } from "~/lib/schemas/account";
import { checkCredentials } from "~/workflows/users/credentials";
import { guestCookie, sessionCookie, twoStepCookie } from "./cookies";
import { redirectWithNotice } from "./notices";
import { requireSameOrigin } from "./origin";
import { seeOther } from "./responses";

const authenticator = new Authenticator<User>().use(
  new FormStrategy(({ form }) => {
    const credentials = loginSchema.parse(Object.fromEntries(form));
    return checkCredentials(credentials, form.get("from")?.toString());
  }),
);

/** The strategy reads a request of its own, because ours was read once already, within its limit. */
export function authenticate(
  request: Request,
  credentials: Credentials,
  from: string | undefined,
): Promise<User> {
  const body = new URLSearchParams({
    ...credentials,
    code: credentials.code ?? "",
    from: from ?? "",
  });
  return authenticator.authenticate("form", new Request(request.url, { method: "POST", body }));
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
