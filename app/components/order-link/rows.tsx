import styles from "./order-link.module.css";

export function Rows({ of }: { of: [string, string][] }) {
  return (
    <dl className={styles.rows}>
      {of.map(([label, value], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
