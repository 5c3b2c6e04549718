export const LITE_COOKIE = "shea-lite";

const CHOICE = new RegExp(`(?:^|; *)${LITE_COOKIE}=(on|off)`);

/** A visitor's own choice wins over their browser's data saver. */
export function wantsLite(cookies: string | null | undefined, saveData: unknown): boolean {
  return (CHOICE.exec(cookies ?? "")?.[1] ?? saveData) === "on";
}
