import { DAY, SECOND } from "~/lib/clock";
import { isSecure } from "./origin";

// No underscore: this cookie tells nothing of its owner, so their pages are still shared.
const NAME = "shea-lite";
const CHOICE = new RegExp(`(?:^|; *)${NAME}=(on|off)`);

/** A visitor's own choice wins over their browser's data saver. */
export function wantsLite(cookies: string | null | undefined, saveData: unknown): boolean {
  return (CHOICE.exec(cookies ?? "")?.[1] ?? saveData) === "on";
}

export function liteCookie(request: Request, choice: "on" | "off"): string {
  const secure = isSecure(request) ? "; Secure" : "";
  return `${NAME}=${choice}; Path=/; Max-Age=${(365 * DAY) / SECOND}; HttpOnly; SameSite=Lax${secure}`;
}
