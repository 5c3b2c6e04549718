import { useRevalidator } from "@remix-run/react";
import { useEffect } from "react";
import { SECOND } from "~/lib/clock";

export const CHECK_EVERY_SECONDS = 15;

/** Loads the page's data again and again, and at once when the customer comes back to it. */
export function useKeepChecking(isWaiting: boolean): void {
  const { revalidate } = useRevalidator();

  useEffect(() => {
    if (!isWaiting) return undefined;

    // A phone is often offline, or in its bank's app, and a failed load would replace the page.
    async function check() {
      if (document.hidden) return;
      const answer = await fetch("/healthz").catch(() => undefined);
      if (answer?.ok) revalidate();
    }
    const tick = () => void check();
    const timer = setInterval(tick, CHECK_EVERY_SECONDS * SECOND);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, [isWaiting, revalidate]);
}
