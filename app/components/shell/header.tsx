import { Link, useLocation } from "@remix-run/react";
import { clsx } from "clsx";
import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Navigation, ShopDetails } from "~/lib/storefront";
import { CartLink } from "../cart/cart-link";
import { personal } from "../personal";
import { CountedIcon } from "../ui/counted-icon";
import { Icon } from "../ui/icon";
import styles from "./header.module.css";
import { AccountLinks, LinkItems } from "./links";
import { Logo } from "./logo";
import { Menu } from "./menu";
import { SearchBox } from "./search-box";

interface Props {
  shop: ShopDetails;
  navigation: Navigation;
}

const WishlistCount = personal(
  ({ wished }) => wished.length,
  (count) => <CountedIcon name="heart" label="Wishlist" count={count} />,
);

export function Header({ shop, navigation }: Props) {
  const { pathname, search: query } = useLocation();
  const showsResults = new URLSearchParams(query).has("search");
  // On a phone the search box is folded away until it is asked for.
  const [isSearching, setSearching] = useState(showsResults);
  const search = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const isTyping = search.current?.contains(document.activeElement) ?? false;
    setSearching(showsResults || isTyping);
  }, [pathname, showsResults]);

  function toggleSearch() {
    // Phones bring up the keyboard only if the focus moves within the tap.
    flushSync(() => setSearching(!isSearching));
    search.current?.querySelector("input")?.focus();
  }

  return (
    <header className={styles.header}>
      <div className={clsx("container", styles.bar)}>
        <div className={styles.phoneTools}>
          <Menu links={navigation.drawer} buttonClass={styles.tool} />
          <button
            type="button"
            className={clsx("js-only", styles.tool)}
            aria-label="Show search"
            aria-expanded={isSearching}
            onClick={toggleSearch}
          >
            <Icon name="search" />
          </button>
        </div>
        <div ref={search} className={clsx(styles.search, !isSearching && styles.folded)}>
          <SearchBox />
        </div>
        <Link to="/" className={styles.logo}>
          <Logo shop={shop} />
        </Link>
        <div className={styles.tools}>
          <ul className={styles.account}>
            <AccountLinks />
          </ul>
          <Link to="/wishlist" className={styles.tool}>
            <WishlistCount />
          </Link>
          <CartLink className={styles.tool} />
        </div>
      </div>
      <nav className={styles.nav} aria-label="Shop">
        <ul>
          <LinkItems links={navigation.header} />
        </ul>
      </nav>
    </header>
  );
}
