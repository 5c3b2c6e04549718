import { NavLink } from "@remix-run/react";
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
