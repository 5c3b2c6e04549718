import type { ReactNode } from "react";
import styles from "./empty-state.module.css";

interface Props {
  title: string;
  text?: string;
  as?: "h1" | "p";
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({ title, text, as: Title = "p", children }: Props) {
  return (
    <div className={styles.empty}>
      <Title className={styles.title}>{title}</Title>
      {text && <p className="muted">{text}</p>}
      {children}
    </div>
  );
}
