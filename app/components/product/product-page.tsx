import { Link } from "@remix-run/react";
import { ALL_PRODUCTS, categoryPath } from "~/lib/catalogue/filters";
import type { ProductCard } from "~/lib/catalogue/products";
import type { ReviewsOnShow } from "~/lib/catalogue/reviews";
import { ProductGrid } from "../catalogue/product-grid";
import { Section } from "../shop/section";
import { ProductView, type ProductOnShow } from "./product-view";
import styles from "./product.module.css";
import { Reviews } from "./reviews";

interface Props extends ProductOnShow {
  reviews: ReviewsOnShow | null;
  similar: ProductCard[];
}

export function ProductPage({ reviews, similar, ...shown }: Props) {
  const { id, category } = shown.product;
  return (
    <div key={id} className={styles.page}>
      <div className="container">
        <nav className={styles.trail} aria-label="Breadcrumb">
          <Link to={ALL_PRODUCTS}>All Products</Link>
          {category && <Link to={categoryPath(category.slug)}>{category.name}</Link>}
        </nav>
        <ProductView {...shown} />
      </div>
      {reviews && <Reviews product={shown.product} reviews={reviews} />}
      {similar.length > 0 && (
        <Section title="You May Also Like">
          <ProductGrid products={similar} />
        </Section>
      )}
    </div>
  );
}
