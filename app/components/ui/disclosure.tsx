import type { ReactNode } from "react";
import styles from "./disclosure.module.css";
import { Icon } from "./icon";

interface Props {
  title: string;
  open?: boolean;
  children: ReactNode;
}

export function Disclosure({ title, open, children }: Props) {
  return (
    <details className={styles.disclosure} open={open} suppressHydrationWarning>
      <summary>
        {title} <Icon name="down" size={16} />
      </summary>
      <div className={styles.body}>{children}</div>
    </details>
  );
}
