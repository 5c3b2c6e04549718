import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { productPath, type ProductCard } from "~/lib/catalogue/products";
import { Heart } from "../cart/heart";
import { Picture } from "../ui/picture";
import styles from "./card.module.css";
import { Price } from "./price";

interface Props {
  product: ProductCard;
  sizes: string;
  priority?: boolean;
  children?: ReactNode;
}

export function Card({ product, sizes, priority, children }: Props) {
  const flag = product.soldOut ? "Sold out" : product.originalPrice !== null && "Sale";
  return (
    <li className={styles.card}>
      <div className={styles.face}>
        <Picture picture={product.picture} sizes={sizes} priority={priority} decorative />
        <p className={styles.brand}>{product.brand}</p>
        <Link to={productPath(product)} prefetch="intent" className={styles.name}>
          {product.name}
        </Link>
        <p className="small">
          <Price tag={product} from={product.priceVaries} />
        </p>
        {flag && <p className={product.soldOut ? styles.soldOut : styles.sale}>{flag}</p>}
      </div>
      <Heart product={product} className={styles.heart} />
      {children}
    </li>
  );
}
