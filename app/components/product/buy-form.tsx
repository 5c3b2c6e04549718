import { Link, useRevalidator, useSearchParams } from "@remix-run/react";
import { clsx } from "clsx";
import { useCallback, useEffect, useRef } from "react";
import {
  isSoldOut,
  lowestPrice,
  picksFrom,
  variantsFor,
  type Picks,
} from "~/lib/catalogue/choosing";
import {
  FEW_LEFT,
  productPath,
  type ShownProduct,
  type VariantDetail,
} from "~/lib/catalogue/products";
import { capitalise } from "~/lib/text";
import { AddButton } from "../cart/add-button";
import { useCart } from "../cart/cart-provider";
import { ChangeForm } from "../cart/change-form";
import { Price } from "../catalogue/price";
import { Badge } from "../ui/badge";
import styles from "./buy-form.module.css";
import { OptionPicker } from "./option-picker";
import { PackFacts } from "./pack-facts";
import { QuantityStepper } from "./quantity-stepper";

function Availability({ variants }: { variants: VariantDetail[] }) {
  const most = Math.max(0, ...variants.map((variant) => variant.available));
  if (most === 0) return <Badge tone="bad">Out of stock</Badge>;
  return most <= FEW_LEFT ? (
    <Badge tone="warn">{`Only ${most} left`}</Badge>
  ) : (
    <Badge tone="good">In stock</Badge>
  );
}

/** The cart is priced at each change, so it can reveal that the page's price is old. */
function useReloadWhenRepriced(variants: VariantDetail[]) {
  const { revalidate } = useRevalidator();
  const isRepriced = useCart().cart.lines.some((line) =>
    variants.some(({ id, price }) => id === line.variantId && price !== line.price),
  );
  useEffect(() => {
    if (isRepriced) revalidate();
  }, [isRepriced, revalidate]);
}

interface Props {
  product: ShownProduct;
  picks: Picks;
  onPick: (picks: Picks) => void;
  /** On a phone, the price and the button stay at the foot of the screen. */
  inBar: boolean;
}

export function BuyForm({ product, picks, onPick, inBar }: Props) {
  const [params] = useSearchParams();
  const form = useRef<HTMLFormElement>(null);

  const readPicks = useCallback(() => {
    if (form.current) onPick(picksFrom(new FormData(form.current), product.options));
  }, [onPick, product.options]);
  // On a slow line, a customer may have chosen before the script arrived.
  useEffect(readPicks, [readPicks]);
  useReloadWhenRepriced(product.variants);

  const candidates = variantsFor(product, picks);
  const tag = lowestPrice(candidates);
  const soldOut = candidates.find((variant) => variant.available === 0);

  /** The bar's button can be far from the choice that it is about to ask for. */
  function showUnchosen() {
    const picker = form.current?.querySelectorAll("fieldset")[picks.indexOf(undefined)];
    picker?.scrollIntoView({ block: "nearest" });
  }

  return (
    <ChangeForm
      ref={form}
      action="/cart"
      fields={{ intent: "add", productId: product.id }}
      className={styles.form}
      onChange={readPicks}
      onSubmitCapture={showUnchosen}
    >
      <p className={styles.price} aria-live="polite">
        <Price tag={tag} from={tag.varies} /> <Availability variants={candidates} />
      </p>
      {product.options.map((option, position) => (
        <OptionPicker
          key={option.name}
          product={product}
          option={option}
          position={position}
          picks={picks}
        />
      ))}
      <div className={clsx(styles.buy, inBar && styles.inBar)}>
        <QuantityStepper initial={params.get("quantity") ?? "1"} />
        <div className={styles.bar}>
          {inBar && (
            <p aria-hidden="true">
              <Price tag={{ ...tag, originalPrice: null }} from={tag.varies} />
              <small>{picks.flatMap((pick) => (pick ? capitalise(pick) : [])).join(" · ")}</small>
            </p>
          )}
          <AddButton productId={product.id} disabled={isSoldOut(product.variants)}>
            {isSoldOut(product.variants) ? "Out of stock" : "Add to Cart"}
          </AddButton>
        </div>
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
