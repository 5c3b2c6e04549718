import { Link } from "@remix-run/react";
import { productPath, type ProductCard } from "~/lib/catalogue";
import { Badge } from "../ui/badge";
import { Picture } from "../ui/picture";
import { Price } from "./price";
import styles from "./product-grid.module.css";

export function ProductGrid({ products }: { products: ProductCard[] }) {
  return (
    <ul className={styles.grid}>
      {products.map((product) => (
        <li key={product.id}>
          <Link to={productPath(product)}>
            <Picture picture={product.picture} sizes="(min-width: 60rem) 280px, 46vw" decorative />
            {product.name}
          </Link>
          <p>
            <Price tag={product} from={product.priceVaries} />
          </p>
          {product.soldOut && <Badge>Sold out</Badge>}
        </li>
      ))}
    </ul>
  );
}
