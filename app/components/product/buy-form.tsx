import { Link, useSearchParams } from "@remix-run/react";
import { useCallback, useEffect, useRef, useState, type ReactNode } from "react";
import { isSoldOut, lowestPrice, picksFrom, variantsFor } from "~/lib/catalogue/choosing";
import { productPath, type ProductDetail, type VariantDetail } from "~/lib/catalogue/products";
import { AddButton } from "../cart/add-button";
import { ChangeForm } from "../cart/change-form";
import { Price } from "../catalogue/price";
import { Badge } from "../ui/badge";
import styles from "./buy-form.module.css";
import { OptionPicker } from "./option-picker";
import { PackFacts } from "./pack-facts";
import { QuantityStepper } from "./quantity-stepper";

const FEW = 5;

function Availability({ variants }: { variants: VariantDetail[] }) {
  const most = Math.max(0, ...variants.map((variant) => variant.available));
  if (most === 0) return <Badge tone="bad">Out of stock</Badge>;
  return most <= FEW ? (
    <Badge tone="warn">{`Only ${most} left`}</Badge>
  ) : (
    <Badge tone="good">In stock</Badge>
  );
}

interface Props {
  product: ProductDetail;
  /** Gets the key of the picture that the choices so far agree on. */
  onPicture: (key: string | null) => void;
  children: ReactNode;
}

/** The price, the choices and the button. `children` go between the price and the choices. */
export function BuyForm({ product, onPicture, children }: Props) {
  const [params] = useSearchParams();
  const form = useRef<HTMLFormElement>(null);
  const [picks, setPicks] = useState(() => picksFrom(params, product.options));

  const readPicks = useCallback(() => {
    if (form.current) setPicks(picksFrom(new FormData(form.current), product.options));
  }, [product.options]);
  // On a slow line, a customer may have chosen before the script arrived.
  useEffect(readPicks, [readPicks]);

  const candidates = variantsFor(product, picks);
  const tag = lowestPrice(candidates);
  const [picture = null, ...otherPictures] = new Set(
    candidates.flatMap(({ pictureKey }) => pictureKey ?? []),
  );
  const agreed = picks.some(Boolean) && otherPictures.length === 0 ? picture : null;
  useEffect(() => onPicture(agreed), [agreed, onPicture]);
  const soldOut = candidates.find((variant) => variant.available === 0);

  return (
    <ChangeForm
      ref={form}
      action="/cart"
      fields={{ intent: "add", productId: product.id }}
      className={styles.form}
      onChange={readPicks}
    >
      <p className={styles.price} aria-live="polite">
        <Price tag={tag} from={tag.varies} /> <Availability variants={candidates} />
      </p>
      {children}
      {product.options.map((option, position) => (
        <OptionPicker
          key={option.name}
          product={product}
          option={option}
          position={position}
          picks={picks}
        />
      ))}
      <div className={styles.buy}>
        <QuantityStepper initial={params.get("quantity") ?? "1"} />
        <AddButton productId={product.id} disabled={isSoldOut(product.variants)}>
          {isSoldOut(product.variants) ? "Out of stock" : "Add to Cart"}
        </AddButton>
      </div>
      {soldOut && (
        <p className="small">
          {!isSoldOut(candidates) && "Is yours sold out? "}
          <Link to={`${productPath(product)}/notify?variant=${soldOut.id}`} rel="nofollow">
            Tell me when it is back
          </Link>
        </p>
      )}
      <PackFacts nafdacNumber={product.nafdacNumber} variants={candidates} />
    </ChangeForm>
  );
}
