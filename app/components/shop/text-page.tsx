import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Prose } from "../ui/prose";
import styles from "./text-page.module.css";

interface Props {
  title: string;
  html: string;
  children?: ReactNode;
}

/** A policy, or a page of the owner's own. */
export function TextPage({ title, html, children }: Props) {
  return (
    <article className={clsx("container", "stack", styles.page)}>
      <h1>{title}</h1>
      <Prose html={html} />
      {children}
    </article>
  );
}
