import { describeChoice, type Choice } from "~/lib/catalogue/products";
import type { Picture as PictureData } from "~/lib/media";
import { formatNaira, type Kobo } from "~/lib/money";
import { lineNotes, type OrderLine } from "~/lib/orders/order";
import { describeBatches, type SoldBatch } from "~/lib/stock/batches";
import { Picture } from "../ui/picture";
import styles from "./line-list.module.css";

interface Line extends Partial<
  Pick<OrderLine, "id" | "cancelled" | "returned" | "parcel" | "sentAt">
> {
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
        <li key={line.id ?? line.variantId} className={styles.line}>
          <Picture picture={line.picture} sizes="56px" decorative />
          <div>
            <strong>{line.name}</strong>
            <p className="muted">{describeChoice(line.choice)}</p>
            <p className="muted">{`${line.quantity} × ${formatNaira(line.price)}`}</p>
            {lineNotes(line).map((note) => (
              <p key={note}>{note}</p>
            ))}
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
