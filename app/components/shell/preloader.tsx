import { useEffect, useState } from "react";
import { SECOND } from "~/lib/clock";
import type { ShopDetails } from "~/lib/storefront";
import { Logo } from "./logo";
import styles from "./shell.module.css";

const DURATION = 3 * SECOND;
const SEEN = "shea-preloader-seen";

function startsVisit(): boolean {
  try {
    const isFirstPage = sessionStorage.getItem(SEEN) === null;
    sessionStorage.setItem(SEEN, "yes");
    return isFirstPage;
  } catch {
    // With storage blocked it would show on every page.
    return false;
  }
}

/** The logo, once a visit, over a page that is already there. */
export function Preloader({ shop }: { shop: ShopDetails }) {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    if (startsVisit()) setShown(true);
    const timer = setTimeout(() => setShown(false), DURATION);
    return () => clearTimeout(timer);
  }, []);

  if (!isShown) return null;
  return (
    <div className={styles.preloader} aria-hidden="true">
      <Logo shop={shop} />
    </div>
  );
}
