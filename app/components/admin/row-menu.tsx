import { useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { Icon } from "../ui/icon";
import styles from "./row-menu.module.css";

/** Keeps what is seldom done to a row, and what cannot be undone, a tap away. */
export function RowMenu({ name, children }: { name: string; children: ReactNode }) {
  // The key closes it once it has led somewhere.
  return (
    <details key={useLocation().key} name="row-menu" className={styles.menu}>
      <summary aria-label={`More for ${name}`}>
        <Icon name="more" />
      </summary>
      <div>{children}</div>
    </details>
  );
}
