import { Authenticator } from "remix-auth";
import { FormStrategy } from "remix-auth-form";
import { issueToken, revokeToken } from "~/domain/accounts/tokens";
import { mergeGuestCart } from "~/domain/cart/merge";
import type { User } from "~/lib/accounts";
import { loginSchema, type Credentials } from "~/lib/schemas/account";
import { checkCredentials } from "~/workflows/accounts/credentials";
import { guestCookie, sessionCookie } from "./cookies";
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
export async function logIn(request: Request, user: User, to: string) {
  await endSession(request);
  const guestId = await guestCookie.read(request);
  const reduced = guestId ? mergeGuestCart(guestId, user.id) : [];

  const headers = new Headers();
  headers.append("Set-Cookie", await sessionCookie.set(request, issueToken("session", user.id)));
  if (guestId) headers.append("Set-Cookie", await guestCookie.clear(request));

  if (reduced.length === 0) return seeOther(to, headers);
  const message = `We joined your carts and kept as many as we have in stock of ${reduced.join(", ")}.`;
  return redirectWithNotice(to, "warning", message, headers);
}

export async function logOut(request: Request, to: string) {
  await endSession(request);
  const headers = new Headers();
  headers.append("Set-Cookie", await sessionCookie.clear(request));
  headers.append("Set-Cookie", await guestCookie.clear(request));
  return seeOther(to, headers);
}
