import { Link, useSearchParams } from "@remix-run/react";
import { useState } from "react";
import { picksFrom, pictureOf, variantsFor } from "~/lib/catalogue/choosing";
import { productPath, type ProseField, type ShownProduct } from "~/lib/catalogue/products";
import type { DeliveryRate } from "~/lib/storefront";
import { Heart } from "../cart/heart";
import { Disclosure } from "../ui/disclosure";
import { FoldedProse, Prose } from "../ui/prose";
import { Assurances } from "./assurances";
import { BuyForm } from "./buy-form";
import { Gallery } from "./gallery";
import styles from "./product.module.css";
import { Stars } from "./stars";

export interface ProductOnShow {
  product: ShownProduct;
  /** As HTML. */
  prose: Record<ProseField, string>;
  rates: DeliveryRate[];
  /** Empty when the shop has no WhatsApp number. */
  askLink: string;
  /** The customer has had it delivered. */
  mayReview?: boolean;
}

function Notes({ prose }: Pick<ProductOnShow, "prose">) {
  const notes = { Ingredients: prose.ingredients, "How to use": prose.directions };
  return Object.entries(notes).map(
    ([title, html]) =>
      html && (
        <Disclosure key={title} title={title}>
          <Prose html={html} className="muted" />
        </Disclosure>
      ),
  );
}

/** `featured` is for a product shown partway down another page. */
export function ProductView({
  product,
  prose,
  rates,
  askLink,
  mayReview,
  featured,
}: ProductOnShow & { featured?: boolean }) {
  const name = product.name || "Unnamed Product";
  const [params] = useSearchParams();
  const [picks, setPicks] = useState(() => picksFrom(params, product.options));
  const shownKey = picks.some(Boolean) ? pictureOf(variantsFor(product, picks)) : null;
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
        <BuyForm product={product} picks={picks} onPick={setPicks} inBar={!featured} />
        {prose.description && <FoldedProse html={prose.description} className="muted" />}
        <div>
          <Assurances rates={rates} askLink={askLink} />
          <Notes prose={prose} />
        </div>
      </div>
    </div>
  );
}
