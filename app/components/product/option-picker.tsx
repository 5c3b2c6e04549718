import { clsx } from "clsx";
import {
  isSoldOut,
  lowestPrice,
  optionField,
  pictureOf,
  variantsFor,
  type Picks,
} from "~/lib/catalogue/choosing";
import { SKIN_COLOUR, type ProductOption, type ShownProduct } from "~/lib/catalogue/products";
import { formatNaira } from "~/lib/money";
import { capitalise } from "~/lib/text";
import { Swatch } from "../catalogue/swatch";
import { Picture } from "../ui/picture";
import styles from "./option-picker.module.css";

interface Props {
  product: ShownProduct;
  option: ProductOption;
  position: number;
  picks: Picks;
}

/** Each value says what it costs and whether it is sold out, given the other options' picks. */
export function OptionPicker({ product, option, position, picks }: Props) {
  const values = option.values.map((value) => {
    const variants = variantsFor(
      product,
      picks.map((pick, index) => (index === position ? value : pick)),
    );
    const key = pictureOf(product.variants.filter(({ choice }) => choice[option.name] === value));
    const picture = product.pictures.find((one) => one.key === key);
    return { value, picture, soldOut: isSoldOut(variants), price: lowestPrice(variants).price };
  });
  const pricesDiffer = new Set(values.map(({ price }) => price)).size > 1;
  const picturesDiffer = new Set(values.map(({ picture }) => picture)).size > 1;

  return (
    <fieldset className={styles.picker}>
      <legend>{option.name}</legend>
      <div className={styles.values}>
        {values.map(({ value, picture, soldOut, price }) => (
          <label key={value} className={clsx(styles.value, soldOut && styles.soldOut)}>
            <input
              type="radio"
              name={optionField(position)}
              value={value}
              defaultChecked={picks[position] === value}
            />
            <span className={styles.face}>
              {picture && picturesDiffer ? (
                <Picture picture={picture} sizes="32px" className={styles.picture} decorative />
              ) : (
                option.name === SKIN_COLOUR && <Swatch colour={value} />
              )}
              <span>
                <span className={styles.name}>{capitalise(value)}</span>{" "}
                {(soldOut || pricesDiffer) && (
                  <small>{soldOut ? "Sold out" : formatNaira(price)}</small>
                )}
              </span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
