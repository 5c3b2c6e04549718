export const REQUEST_ID = "x-request-id";

/** A path without what could be a secret: its query, and any long token in it. */
export function loggablePath(url: string): string {
  const [path = ""] = url.split("?");
  return path.replace(/[0-9a-f]{32,}/gi, "…");
}
