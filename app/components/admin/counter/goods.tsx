import { Fragment, useEffect } from "react";
import { describeChoice, nameWithChoice } from "~/lib/catalogue/products";
import { formatNaira, typedNaira } from "~/lib/money";
import type { OneOff, VariantSummary } from "~/lib/orders/entry";
import type { FieldAt } from "../../forms/field-at";
import { Field, FieldRow } from "../../forms/fields";
import { Picture } from "../../ui/picture";
import { Fold, RedrawButton } from "../entry/live-form";
import styles from "./counter.module.css";

/** A scanner types wherever the focus is, and its Enter would press the tile last tapped. */
export function useScanner(fieldId: string): void {
  useEffect(() => {
    function listen({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent) {
      const isTyping = target instanceof Element && target.matches("input, select, textarea");
      if (isTyping || ctrlKey || metaKey || altKey || !/^\w$/.test(key)) return;
      const search = document.getElementById(fieldId) as HTMLInputElement | null;
      search?.focus();
      search?.select();
    }
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  }, [fieldId]);
}

export function Tiles({ tiles }: { tiles: VariantSummary[] }) {
  return (
    <ul className={styles.tiles} aria-label="Best sellers">
      {tiles.map(({ variantId, name, choice, picture, price }) => (
        <li key={variantId}>
          <button
            type="submit"
            formMethod="get"
            name="add"
            value={variantId}
            className={styles.tile}
            aria-label={`Add ${nameWithChoice(name, choice)}, ${formatNaira(price)}`}
          >
            {picture && (
              <Picture picture={picture} sizes="36px" decorative className={styles.picture} />
            )}
            <span className={styles.words}>
              <span className={styles.name}>{name}</span>
              <span className="muted">{describeChoice(choice)}</span>
              <strong>{formatNaira(price)}</strong>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function OneOffs({ field, oneOffs }: { field: FieldAt; oneOffs: OneOff[] }) {
  const [name, price] = [field("oneOffName"), field("oneOffPrice")];
  return (
    <div>
      {oneOffs.map((item, index) => (
        <Fragment key={index}>
          <input type="hidden" name={`oneOffs[${index}].name`} value={item.name} />
          <input type="hidden" name={`oneOffs[${index}].price`} value={typedNaira(item.price)} />
          <p className={styles.oneOff}>
            {`${item.name} · ${formatNaira(item.price)}`}
            <RedrawButton
              variant="quiet"
              name="removeOneOff"
              value={index}
              aria-label={`Remove ${item.name}`}
            >
              Remove
            </RedrawButton>
          </p>
        </Fragment>
      ))}
      <Fold title="A one-off item" fields={[name, price]}>
        <FieldRow>
          <Field field={name} label="What it is" placeholder="Gift wrap" autoComplete="off" />
          <Field field={price} label="Price (₦)" inputMode="decimal" autoComplete="off" />
        </FieldRow>
        <div>
          <RedrawButton name="addOneOff">Add the item</RedrawButton>
        </div>
      </Fold>
    </div>
  );
}
