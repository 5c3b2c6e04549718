// A tab can stay open for days, while prices change and its shopper logs out in another.
import { useRevalidator, type ShouldRevalidateFunction } from "@remix-run/react";
import { useEffect } from "react";
import { MINUTE } from "~/lib/clock";

const isBrowsing = ({ pathname }: { pathname: string }) =>
  /^\/($|collections\/|product\/)/.test(pathname);

let shellLoadedAt = 0;

/** Browsing reuses the shell for a minute. Any other page may show or have changed the cart. */
export const shouldReloadShell: ShouldRevalidateFunction = (change) => {
  const { currentUrl, nextUrl, formMethod = "GET" } = change;
  const isBrowsingOn =
    formMethod.toUpperCase() === "GET" &&
    nextUrl.href !== currentUrl.href &&
    [currentUrl, nextUrl].every(isBrowsing);
  return !isBrowsingOn || Date.now() - shellLoadedAt > MINUTE;
};

function cameByBack(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "back_forward";
}

/** Loads the page's data again when a shopper comes back to it, from another tab or with Back. */
export function useStayingCurrent(shellData: object): void {
  const { revalidate } = useRevalidator();

  useEffect(() => {
    shellLoadedAt = Date.now();
  }, [shellData]);

  useEffect(() => {
    function refresh() {
      if (!document.hidden && navigator.onLine && isBrowsing(location)) revalidate();
    }
    // Back shows the browser's own copy without asking the shop.
    if (cameByBack()) refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [revalidate]);
}
