import styles from "./figures.module.css";

/** The few numbers that head a page, by their labels. */
export function Figures({ figures }: { figures: Record<string, string> }) {
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
