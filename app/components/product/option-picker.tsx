import { clsx } from "clsx";
import {
  isSoldOut,
  lowestPrice,
  optionField,
  variantsFor,
  type Picks,
} from "~/lib/catalogue/choosing";
import { SKIN_COLOUR, type ProductDetail, type ProductOption } from "~/lib/catalogue/products";
import { formatNaira } from "~/lib/money";
import { capitalise } from "~/lib/text";
import { Swatch } from "../catalogue/swatch";
import styles from "./option-picker.module.css";

interface Props {
  product: ProductDetail;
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
    return { value, soldOut: isSoldOut(variants), price: lowestPrice(variants).price };
  });
  const pricesDiffer = new Set(values.map(({ price }) => price)).size > 1;

  return (
    <fieldset className={styles.picker}>
      <legend>{option.name}</legend>
      <div className={styles.values}>
        {values.map(({ value, soldOut, price }) => (
          <label key={value} className={clsx(styles.value, soldOut && styles.soldOut)}>
            <input
              type="radio"
              name={optionField(position)}
              value={value}
              defaultChecked={picks[position] === value}
            />
            <span className={styles.face}>
              {option.name === SKIN_COLOUR && <Swatch colour={value} />}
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
