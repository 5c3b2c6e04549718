import { Link } from "@remix-run/react";
import { useState } from "react";
import { productPath, type ProductDetail } from "~/lib/catalogue/products";
import type { DeliveryRate } from "~/lib/storefront";
import { Heart } from "../cart/heart";
import { Disclosure } from "../ui/disclosure";
import { Assurances } from "./assurances";
import { BuyForm } from "./buy-form";
import { Gallery } from "./gallery";
import styles from "./product.module.css";
import { Stars } from "./stars";

export interface ProductOnShow {
  product: ProductDetail;
  rates: DeliveryRate[];
  /** Empty when the shop has no WhatsApp number. */
  askLink: string;
  /** The customer has had it delivered. */
  mayReview?: boolean;
}

function Notes({ product }: { product: ProductDetail }) {
  const notes = { Ingredients: product.ingredients, "How to use": product.directions };
  return Object.entries(notes).map(
    ([title, text]) =>
      text && (
        <Disclosure key={title} title={title}>
          <p className={styles.prose}>{text}</p>
        </Disclosure>
      ),
  );
}

/** `featured` is for a product shown partway down another page. */
export function ProductView({
  product,
  rates,
  askLink,
  mayReview,
  featured,
}: ProductOnShow & { featured?: boolean }) {
  const name = product.name || "Unnamed Product";
  const [shownKey, setShownKey] = useState<string | null>(null);
  return (
    <div className={styles.view}>
      <div className={styles.pictures}>
        <Gallery pictures={product.pictures} priority={!featured} shownKey={shownKey} />
        <Heart product={product} className={styles.heart} />
      </div>
      <div className={styles.details}>
        <div className={styles.heading}>
          {product.brand && <p className="eyebrow">{product.brand}</p>}
          {featured ? (
            <h3>
              <Link to={productPath(product)}>{name}</Link>
            </h3>
          ) : (
            <h1>{name}</h1>
          )}
          {(product.rating > 0 || mayReview) && (
            <div className="cluster small">
              {product.rating > 0 && <Stars rating={product.rating} count={product.reviewCount} />}
              {product.hasReviews && !featured && <a href="#reviews">Read reviews</a>}
              {mayReview && <Link to={`${productPath(product)}/review`}>Your review</Link>}
            </div>
          )}
        </div>
        <BuyForm product={product} onPicture={setShownKey}>
          <p className={styles.prose}>{product.description}</p>
        </BuyForm>
        <div>
          <Assurances rates={rates} askLink={askLink} />
          {!featured && <Notes product={product} />}
        </div>
      </div>
    </div>
  );
}
