import { Link } from "@remix-run/react";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Icon } from "../ui/icon";
import styles from "./section.module.css";

interface Props {
  title: string;
  eyebrow?: string;
  /** Where the rest of what it shows can be found. */
  more?: string;
  controls?: ReactNode;
  tinted?: boolean;
  children: ReactNode;
}

export function Section({ title, eyebrow, more, controls, tinted, children }: Props) {
  return (
    <section className={clsx(styles.section, tinted && styles.tinted)} aria-label={title}>
      <div className="container">
        <div className={styles.heading}>
          <div>
            {eyebrow && <p className="eyebrow">{eyebrow}</p>}
            <h2>{title}</h2>
          </div>
          {more && (
            <Link to={more} className={styles.more} aria-label={`View all: ${title}`}>
              View all <Icon name="forward" size={16} />
            </Link>
          )}
          {controls}
        </div>
        {children}
      </div>
    </section>
  );
}
