import { clsx } from "clsx";
import type { ReactNode } from "react";
import styles from "./order-link.module.css";

export function Card({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={clsx("stack", styles.card)}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
