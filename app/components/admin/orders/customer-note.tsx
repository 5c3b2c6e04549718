import styles from "./panels.module.css";

export function CustomerNote({ note }: { note: string }) {
  return (
    <p className={styles.note}>
      <strong>Note from the buyer:</strong> {note}
    </p>
  );
}
