import type { ComponentProps } from "react";
import styles from "./counted-icon.module.css";
import { Icon } from "./icon";

export function CountedIcon({ count, ...icon }: ComponentProps<typeof Icon> & { count: number }) {
  return (
    <span className={styles.icon}>
      <Icon {...icon} />
      {count > 0 && <span className={styles.count}>{count > 99 ? "99+" : count}</span>}
    </span>
  );
}
