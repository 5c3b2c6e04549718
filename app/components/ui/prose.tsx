import { clsx } from "clsx";
import styles from "./prose.module.css";

/** More than this is taller than the fold on any screen. */
const isLong = (html: string) =>
  html.replace(/<[^>]*>/g, "").length > 700 || html.trim().split("\n").length > 14;

interface Props {
  /** From `markdownToHtml`, and nowhere else. */
  html: string;
  className?: string;
}

export function Prose({ html, className }: Props) {
  return (
    <div className={clsx(styles.prose, className)} dangerouslySetInnerHTML={{ __html: html }} />
  );
}

/** Long text shows its start, and the rest at a tap. */
export function FoldedProse(props: Props) {
  if (!isLong(props.html)) return <Prose {...props} />;
  return (
    <div className={styles.folded}>
      <details suppressHydrationWarning>
        <summary>
          <span>Read more</span> <span>Read less</span>
        </summary>
      </details>
      <Prose {...props} />
    </div>
  );
}
