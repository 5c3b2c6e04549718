import type { PriceTag } from "~/lib/catalogue/products";
import { formatNaira } from "~/lib/money";
import styles from "./price.module.css";

export function Price({ tag, from }: { tag: PriceTag; from?: boolean }) {
  const price = `${from ? "From " : ""}${formatNaira(tag.price)}`;
  if (tag.originalPrice === null) return <span>{price}</span>;
  return (
    <span>
      <span className={styles.sale}>{price}</span>{" "}
      <s className="muted">
        <span className="visually-hidden">was </span>
        {formatNaira(tag.originalPrice)}
      </s>
    </span>
  );
}
