import { Refusal } from "~/lib/refusal";
import { redirectWithNotice } from "../notices";

const ADMIN_PAGE = /^\/admin(\/[\w/-]*)?(\?[\w%&=+*.-]*)?$/;

/** The back-office page that a link or form asked to return to, such as a filtered list. */
export function wayBack(request: Request, otherwise: string): string {
  const asked = new URL(request.url).searchParams.get("back") ?? "";
  return ADMIN_PAGE.test(asked) ? asked : otherwise;
}

/**
 * For an action's `catch`. After a conflict, a form that is still filled in would invite one more
 * press, so the person goes to the page that shows what changed. Anything else is thrown on.
 */
export function leaveOnConflict(error: unknown, back: string) {
  if (!(error instanceof Refusal) || error.kind !== "conflict") throw error;
  return redirectWithNotice(back, "warning", error.message);
}
