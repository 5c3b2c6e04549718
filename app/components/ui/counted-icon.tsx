import type { ComponentProps } from "react";
import { plural } from "~/lib/text";
import styles from "./counted-icon.module.css";
import { Icon } from "./icon";

type Props = ComponentProps<typeof Icon> & { label?: string; count: number };

/** With no `label`, the control that holds it carries the words. */
export function CountedIcon({ label, count, ...icon }: Props) {
  const words = label && { role: "img", "aria-label": `${label}, ${plural(count, "item")}` };
  return (
    <span className={styles.icon} {...words}>
      <Icon {...icon} />
      {count > 0 && <span className={styles.count}>{count > 99 ? "99+" : count}</span>}
    </span>
  );
}
