import { clsx } from "clsx";
import type { ReactNode } from "react";
import styles from "./policy-page.module.css";

interface Props {
  title: string;
  paragraphs: string[];
  children?: ReactNode;
}

export function PolicyPage({ title, paragraphs, children }: Props) {
  return (
    <article className={clsx("container", "stack", styles.policy)}>
      <p className="eyebrow">Good to know</p>
      <h1>{title}</h1>
      {paragraphs.map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
      {children}
    </article>
  );
}
