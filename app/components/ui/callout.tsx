import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Tone } from "./badge";
import styles from "./callout.module.css";
import tones from "./tones.module.css";

/** Something to know that stays on the page. Warnings are read out when they appear. */
export function Callout({ tone = "plain", children }: { tone?: Tone; children: ReactNode }) {
  const role = tone === "bad" || tone === "warn" ? "alert" : undefined;
  return (
    <div className={clsx(styles.callout, tones[tone])} role={role}>
      {children}
    </div>
  );
}
