import { Link, NavLink } from "@remix-run/react";
import styles from "./sections.module.css";

interface Props {
  label: string;
  links: { to: string; label: string }[];
}

/** Tabs that are links: each section of a screen is a page with one form. */
export function Sections({ label, links }: Props) {
  return (
    <nav className={styles.sections} aria-label={label}>
      {links.map((link) => (
        <NavLink key={link.to} to={link.to} end>
          {link.label}
        </NavLink>
      ))}
    </nav>
  );
}

/** As `Sections`, for views of one page that differ only in their query. */
export function Tabs({
  label,
  tabs,
}: {
  label: string;
  tabs: { to: string; label: string; current: boolean }[];
}) {
  return (
    <nav className={styles.sections} aria-label={label}>
      {tabs.map((tab) => (
        <Link
          key={tab.to}
          to={tab.to}
          aria-current={tab.current ? "page" : undefined}
          preventScrollReset
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
