import { clsx } from "clsx";
import type { ReactNode } from "react";
import styles from "./page.module.css";

interface Props {
  title: string;
  intro?: ReactNode;
  /** A single column, as for a login form. */
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, intro, narrow, children }: Props) {
  return (
    <div className={clsx("container", styles.page, narrow && styles.narrow)}>
      <div className={styles.heading}>
        <h1>{title}</h1>
        {intro && <p className="muted">{intro}</p>}
      </div>
      {children}
    </div>
  );
}

/** The main matter with a summary beside it, or below it on a phone. */
export function WithSummary({ summary, children }: { summary: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.split}>
      <div className="stack">{children}</div>
      <div className={clsx("stack", styles.summary)}>{summary}</div>
    </div>
  );
}
