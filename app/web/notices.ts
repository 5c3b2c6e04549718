import { randomUUID } from "node:crypto";
import { createCookieSessionStorage } from "@remix-run/node";
import { createToastUtilsWithCustomSession } from "remix-toast";
import { secret } from "~/domain/installation";
import type { Notice } from "~/lib/notice";
import { shop } from "~/workflows/shop";
import { asRefusal } from "./refusals";
import { seeOther } from "./responses";

const COOKIE = "shea_notice";
/** A cookie holds 4 kB, and its text is encoded twice on the way. */
const LONGEST_MESSAGE = 300;

/** Signed, so that no one can plant words that seem to come from the shop. */
function toasts() {
  const storage = createCookieSessionStorage({
    cookie: {
      name: COOKIE,
      path: "/",
      httpOnly: true,
      sameSite: "lax",
      secure: shop().address.startsWith("https:"),
      secrets: [secret("cookie-secret")],
    },
  });
  return createToastUtilsWithCustomSession(storage);
}

export function redirectWithNotice(
  to: string,
  type: Notice["type"],
  message: string,
  headers?: HeadersInit,
) {
  const toast = { type, message: message.slice(0, LONGEST_MESSAGE) };
  return toasts().redirectWithToast(to, toast, { status: 303, headers });
}

/** Does a button's work, then goes to a page with what `act` answers, or with its refusal. */
export async function actThenReturn(
  to: string,
  act: () => string | undefined | Promise<string | undefined>,
  headers?: HeadersInit,
) {
  try {
    const message = await act();
    return message
      ? await redirectWithNotice(to, "success", message, headers)
      : seeOther(to, headers);
  } catch (error) {
    return redirectWithNotice(to, "error", asRefusal(error).message, headers);
  }
}

export const hasNotice = (cookies: string | null | undefined) =>
  cookies?.includes(`${COOKIE}=`) ?? false;

/** Sets no cookie unless there is one to clear, so that pages for new visitors can be cached. */
export async function takeNotice(
  request: Request,
): Promise<{ notice: Notice | null; headers?: HeadersInit }> {
  if (!hasNotice(request.headers.get("Cookie"))) return { notice: null };

  const { toast } = await toasts().getToast(request);
  return {
    notice: toast ? { id: randomUUID(), type: toast.type, message: toast.message } : null,
    headers: { "Set-Cookie": `${COOKIE}=; Path=/; Max-Age=0; HttpOnly; SameSite=Lax` },
  };
}
