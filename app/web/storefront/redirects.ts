import { redirect } from "@remix-run/node";
import { followOldLink, wordPressSearch, type Destination } from "~/domain/redirects/old-links";
import { ownRedirect } from "~/domain/redirects/own";
import { PRIVATE } from "../caching";

const ENDS_IN_SLASH = /^\/(product|collections|pages)\/[^/]+\/$/;

function destinationOf(url: URL, status: number): Destination | undefined {
  const { pathname, searchParams } = url;
  if (status === 404) {
    const path = ownRedirect(pathname);
    return path ? { path } : followOldLink(url);
  }
  if (status !== 200) return undefined;

  // Two kinds of old link find a page here by chance.
  if (ENDS_IN_SLASH.test(pathname)) return { path: pathname.slice(0, -1) + url.search };
  const path = pathname === "/" && wordPressSearch(searchParams);
  return path ? { path } : undefined;
}

/** Asked once the shop has its own answer to a request, so a redirect never hides a page. */
export function redirectInstead(request: Request, status: number): Response | undefined {
  if (request.method !== "GET" && request.method !== "HEAD") return undefined;
  const url = new URL(request.url);
  url.searchParams.delete("_data");
  const destination = destinationOf(url, status);
  if (!destination) return undefined;

  const to = new URL(destination.path, url);
  if (to.href === url.href) return undefined;
  return redirect(to.pathname + to.search + to.hash, {
    status: destination.isGuess ? 302 : 301,
    // A browser would remember a 301 for good, even once the address has a page again.
    headers: { "Cache-Control": PRIVATE },
  });
}
