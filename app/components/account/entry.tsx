import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Picture as PictureData } from "~/lib/media";
import { Picture } from "../ui/picture";
import styles from "./entry.module.css";

/** Around the pages that lead into an account. On a desk, a picture stands beside the form. */
export function EntryFrame(props: { picture: PictureData | null; children: ReactNode }) {
  return (
    <div className={clsx("container", styles.frame)}>
      {props.picture && (
        <div className={styles.picture}>
          <Picture picture={props.picture} sizes="60rem" decorative />
        </div>
      )}
      {props.children}
    </div>
  );
}

interface Props {
  title: string;
  intro: string;
  /** The other way in, under a rule. */
  otherwise: ReactNode;
  children: ReactNode;
}

export function EntryPage({ title, intro, otherwise, children }: Props) {
  return (
    <div className={clsx("stack", styles.page)}>
      <h1>{title}</h1>
      <p className={styles.intro}>{intro}</p>
      {children}
      <p className={styles.otherwise}>{otherwise}</p>
    </div>
  );
}
