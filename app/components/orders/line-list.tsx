import { describeChoice, type Choice } from "~/lib/catalogue/products";
import type { Picture as PictureData } from "~/lib/media";
import { formatNaira, type Kobo } from "~/lib/money";
import { describeBatches, type SoldBatch } from "~/lib/stock/batches";
import { Picture } from "../ui/picture";
import styles from "./line-list.module.css";

interface Line {
  variantId: number;
  name: string;
  choice: Choice;
  picture: PictureData | null;
  price: Kobo;
  quantity: number;
  batches?: SoldBatch[];
}

/** What is being bought, or was: the lines of a cart at checkout or of an order. */
export function LineList({ lines }: { lines: Line[] }) {
  return (
    <ul>
      {lines.map((line) => (
        <li key={line.variantId} className={styles.line}>
          <Picture picture={line.picture} sizes="56px" decorative />
          <div>
            <strong>{line.name}</strong>
            <p className="muted">{describeChoice(line.choice)}</p>
            <p className="muted">{`${line.quantity} × ${formatNaira(line.price)}`}</p>
            {describeBatches(line).map((batch) => (
              <p key={batch} className="muted">
                {batch}
              </p>
            ))}
          </div>
          <span>{formatNaira(line.price * line.quantity)}</span>
        </li>
      ))}
    </ul>
  );
}
