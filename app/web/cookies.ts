import { createCookie } from "@remix-run/node";
import { TOKEN_LIFETIMES } from "~/domain/users/tokens";
import { DAY, SECOND } from "~/lib/clock";
import { isSecure } from "./origin";

/** For an unguessable token, or a value that is harmless in any `shape`. Neither needs a signature. */
function plainCookie(name: string, lifetime: number, shape: RegExp, path = "/") {
  const cookie = createCookie(name, { path, httpOnly: true, sameSite: "lax" });
  const write = (request: Request, value: string, maxAge: number) =>
    cookie.serialize(value, { maxAge, secure: isSecure(request) });

  return {
    async read(request: Request): Promise<string | null> {
      const value: unknown = await cookie.parse(request.headers.get("Cookie"));
      return typeof value === "string" && shape.test(value) ? value : null;
    },
    set: (request: Request, value: string) => write(request, value, lifetime / SECOND),
    clear: (request: Request) => write(request, "", 0),
  };
}

/** Every cookie that can make a page one person's own begins this way. */
export function hasPersonalCookie(cookies: string | null | undefined): boolean {
  return cookies?.includes("shea_") ?? false;
}

/** A GET as a new visitor would have sent it. */
export function withoutPersonalCookies(request: Request): Request {
  const headers = new Headers(request.headers);
  const cookies = headers.get("Cookie")?.split(";") ?? [];
  headers.set("Cookie", cookies.filter((cookie) => !hasPersonalCookie(cookie)).join(";"));
  return new Request(request.url, { headers });
}

export const sessionCookie = plainCookie("shea_session", TOKEN_LIFETIMES.session, /^[0-9a-f]{48}$/);
export const twoStepCookie = plainCookie(
  "shea_two_step",
  TOKEN_LIFETIMES["two-step"],
  /^[0-9a-f]{48}$/,
);
export const guestCookie = plainCookie("shea_guest", 60 * DAY, /^guest_[0-9a-f]{48}$/);
export const lastListCookie = plainCookie(
  "shea_list",
  DAY,
  /^\/admin\/\w+\?[\w%&=+*.-]*$/,
  "/admin",
);
