import type { Reorder } from "~/lib/orders/entry";
import styles from "./items.module.css";
import { RedrawButton } from "./live-form";

/** Offers what the customer had last time. */
export function ReorderButtons({ reorder: { lines, address } }: { reorder: Reorder }) {
  if (lines.length === 0 && !address) return null;
  const hasItems = lines.some(({ quantity }) => quantity > 0);
  return (
    <div className={styles.reorder}>
      <h2 className="eyebrow">Last time</h2>
      <ul>
        {lines.length > 0 && (
          <li className={styles.row}>
            <div className={styles.words}>
              {lines.map(({ name, wanted, note }, index) => (
                <p key={index}>
                  {`${wanted} × ${name}`} {note && <strong>{`(${note})`}</strong>}
                </p>
              ))}
            </div>
            <RedrawButton name="same" value="items" disabled={!hasItems}>
              Same items
            </RedrawButton>
          </li>
        )}
        {address && (
          <li className={styles.row}>
            <p className={styles.words}>
              {[address.address, address.city, address.state].filter(Boolean).join(", ")}
            </p>
            <RedrawButton name="same" value="address">
              Same address
            </RedrawButton>
          </li>
        )}
      </ul>
      {hasItems && address && (
        <RedrawButton name="same" value="both" wide>
          Same items and address
        </RedrawButton>
      )}
    </div>
  );
}
