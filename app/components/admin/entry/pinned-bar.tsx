import { clsx } from "clsx";
import type { ReactNode } from "react";
import styles from "./pinned-bar.module.css";

/** Keeps a total and its buttons in sight, so that selling needs no scrolling. */
export function PinnedBar({
  isPinned = true,
  children,
}: {
  isPinned?: boolean;
  children: ReactNode;
}) {
  return <div className={clsx(styles.bar, isPinned && styles.pinned)}>{children}</div>;
}
