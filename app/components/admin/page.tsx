import { Link } from "@remix-run/react";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWayBack } from "../ui/way-back";
import styles from "./page.module.css";

interface PageProps {
  title: string;
  back?: { to: string; label: string };
  /** Buttons or badges beside the title. */
  actions?: ReactNode;
  /** For a page that is one form. */
  narrow?: boolean;
  children: ReactNode;
}

export function AdminPage({ title, back, actions, narrow, children }: PageProps) {
  const wayBack = useWayBack(back?.to ?? "");
  return (
    <div className={clsx("stack", styles.page, narrow && styles.narrow)}>
      <div className={styles.top}>
        {back && (
          <Link to={wayBack} className={styles.back}>
            {back.label}
          </Link>
        )}
        <h1>{title}</h1>
        {actions && <div className="cluster">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

interface PanelProps {
  title?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, actions, children }: PanelProps) {
  return (
    <section className={clsx("stack", styles.panel)}>
      {title && (
        <div className={styles.top}>
          <h2>{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

interface ColumnsProps {
  side: ReactNode;
  /** On a phone the narrow column comes before the wide one. */
  sideFirst?: boolean;
  /** The end of the wide column, which on a phone comes after the narrow one. */
  after?: ReactNode;
  children: ReactNode;
}

/** Panels in a wide column and a narrow one, or one under the other on a phone. */
export function Columns({ side, sideFirst, after, children }: ColumnsProps) {
  const narrow = <div className={clsx("stack", styles.side)}>{side}</div>;
  return (
    <div className={clsx("stack", styles.columns, after && styles.twoRows)}>
      {sideFirst && narrow}
      <div className="stack">{children}</div>
      {!sideFirst && narrow}
      {after && <div className="stack">{after}</div>}
    </div>
  );
}
