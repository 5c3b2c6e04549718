import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { ProductCard } from "~/lib/catalogue/products";
import { Card } from "./card";
import styles from "./product-grid.module.css";

/** A little under the true width on a phone, whose dense screen would fetch the next size up. */
export const CARD_SIZES = "(min-width: 40rem) 300px, 130px";

interface Props<Product> {
  products: Product[];
  /** On a wide screen. */
  columns?: 3 | 4;
  /** At the top of its page, where the first pictures should not wait. */
  leading?: boolean;
  below?: (product: Product) => ReactNode;
}

export function ProductGrid<Product extends ProductCard>(props: Props<Product>) {
  const { products, columns = 4, leading, below } = props;
  return (
    <ul className={clsx(styles.grid, columns === 4 && styles.four)}>
      {products.map((product, index) => (
        <Card key={product.id} product={product} sizes={CARD_SIZES} priority={leading && index < 2}>
          {below?.(product)}
        </Card>
      ))}
    </ul>
  );
}
