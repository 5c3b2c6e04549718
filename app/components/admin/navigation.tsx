import { Form, Link } from "@remix-run/react";
import { useEffect, useRef } from "react";
import { CountedIcon } from "../ui/counted-icon";
import { Icon } from "../ui/icon";
import type { Area, Tab } from "./menu";
import styles from "./navigation.module.css";

function Count({ of: { count } }: { of: Tab }) {
  if (count === 0) return null;
  return (
    <span className={styles.count}>
      <span className="visually-hidden">, waiting: </span>
      {count}
    </span>
  );
}

export function MenuLink({ tab, isCurrent }: { tab: Tab; isCurrent?: boolean }) {
  return (
    <Link to={tab.path} aria-current={isCurrent || undefined}>
      {tab.label}
      <Count of={tab} />
    </Link>
  );
}

export function WaysOut() {
  return (
    <Form method="post" action="/logout" className={styles.out}>
      <Link to="/">Back to the store</Link>
      <button>Logout</button>
    </Form>
  );
}

interface Props {
  menu: Area[];
  area: Area | undefined;
}

export function Sidebar({ menu, area, shopName }: Props & { shopName: string }) {
  return (
    <div className={styles.sidebar}>
      <Link to="/admin" className={styles.name}>
        {shopName}
      </Link>
      <Form action="/admin/search" role="search" aria-label="Whole shop">
        <input
          type="search"
          name="q"
          aria-label="Find an order, customer or product"
          placeholder="Find anything"
        />
      </Form>
      <nav aria-label="Back office">
        {menu.map((one) => (
          <MenuLink key={one.label} tab={one} isCurrent={one === area} />
        ))}
      </nav>
      <WaysOut />
    </div>
  );
}

/** An area's tabs. On a phone it is the only bar at the top, so it has the name and search too. */
export function TopBar({ area, tab, shopName }: { area?: Area; tab?: Tab; shopName: string }) {
  const tabs = useRef<HTMLElement>(null);
  useEffect(() => {
    const link = tabs.current?.querySelector<HTMLElement>("[aria-current]");
    if (link && tabs.current) tabs.current.scrollLeft = link.offsetLeft - link.offsetWidth;
  }, [tab?.path]);

  return (
    <div className={styles.top}>
      {area && area.tabs.length > 1 ? (
        <nav ref={tabs} aria-label={`${area.label} pages`}>
          {area.tabs.map((one) => (
            <MenuLink key={one.path} tab={one} isCurrent={one === tab} />
          ))}
        </nav>
      ) : (
        <p>{shopName}</p>
      )}
      <Link to="/admin/search" className={styles.find} aria-label="Find anything">
        <Icon name="search" />
      </Link>
    </div>
  );
}

const ICONS = { Home: "home", Orders: "parcel", Sell: "bag", Money: "money" } as const;

export const isInBottomBar = ({ label }: Area) => label in ICONS;

export function BottomBar({ menu, area }: Props) {
  const links = Object.entries(ICONS).flatMap(([label, icon]) =>
    menu.filter((one) => one.label === label).map((one) => ({ ...one, icon })),
  );
  const more = { label: "More", path: "/admin/more", icon: "menu", count: 0 } as const;
  const current = links.find(({ label }) => label === area?.label) ?? more;
  return (
    <nav className={styles.bottom} aria-label="Main">
      {[...links, more].map((link) => (
        <Link key={link.label} to={link.path} aria-current={link === current || undefined}>
          <CountedIcon name={link.icon} count={link.count} />
          {link.label}
        </Link>
      ))}
    </nav>
  );
}
