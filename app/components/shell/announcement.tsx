import { Link } from "@remix-run/react";
import type { ShopLink } from "~/lib/storefront";
import styles from "./shell.module.css";

export function Announcement({ label, path }: ShopLink) {
  if (!label) return null;
  return (
    <aside className={styles.announcement} aria-label="Announcement">
      {path ? <Link to={path}>{label}</Link> : label}
    </aside>
  );
}
