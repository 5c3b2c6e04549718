/** The target if it is a path on this site, otherwise the fallback. */
export function localPath(target: unknown, fallback = "/"): string {
  // Browsers read "//host" and "/\host" as another site, and drop tabs and newlines first.
  const isLocal = typeof target === "string" && /^\/(?!\/)[!-[\]-~]*$/.test(target);
  if (!isLocal) return fallback;

  // Dot segments can hide a second slash: "/.//host" resolves to "//host".
  return new URL(target, "http://shop").pathname.startsWith("//") ? fallback : target;
}

/** Where a login's `redirect` parameter leads. */
export function pathAfterLogin(redirect: unknown): string {
  return redirect === "checkout" ? "/checkout" : localPath(redirect);
}

export function loginPath(returnTo: string): string {
  const redirect = returnTo === "/checkout" ? "checkout" : returnTo;
  return `/login?${new URLSearchParams({ redirect })}`;
}

export const leadsToCheckout = (params: URLSearchParams) =>
  pathAfterLogin(params.get("redirect")) === "/checkout";

/** Another page on the way to logging in, which keeps this one's `redirect`. */
export function keepingRedirect(path: string, params: URLSearchParams): string {
  const redirect = params.get("redirect");
  if (!redirect) return path;
  return `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams({ redirect })}`;
}

/** A list's address, with the search and page that it had if it is the one last looked at. */
export function asLastSeen(list: string, lastList: string | null): string {
  return lastList?.startsWith(`${list}?`) ? lastList : list;
}
