import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { describeChoice, nameWithChoice } from "~/lib/catalogue/products";
import { formatNaira, sum } from "~/lib/money";
import { unitsField, type ItemChoice, type VariantSummary } from "~/lib/orders/entry";
import type { FieldAt } from "../../forms/field-at";
import { Field } from "../../forms/fields";
import { Picture } from "../../ui/picture";
import styles from "./items.module.css";
import { RedrawButton } from "./live-form";

const fullName = ({ name, choice }: VariantSummary) => nameWithChoice(name, choice);

function describe({ choice, price, available, isOneOff }: VariantSummary): string {
  if (isOneOff) return formatNaira(price);
  const stock = available > 0 ? `${available} in stock` : "Sold out";
  return [describeChoice(choice), formatNaira(price), stock].filter(Boolean).join(" · ");
}

function Row({
  variant,
  detail,
  children,
}: {
  variant: VariantSummary;
  detail: ReactNode;
  children: ReactNode;
}) {
  const { name, picture } = variant;
  return (
    <li className={styles.row}>
      {picture && <Picture picture={picture} sizes="36px" decorative className={styles.picture} />}
      <div className={styles.words}>
        <p>{name}</p>
        {detail}
      </div>
      {children}
    </li>
  );
}

function Product({ variants, verb }: { variants: VariantSummary[]; verb: string }) {
  const [first] = variants;
  if (!first) return null;
  const field = `pick${first.variantId}`;
  const detail =
    variants.length === 1 ? (
      <p className="muted">
        {describe(first)}
        <input type="hidden" name={field} value={first.variantId} />
      </p>
    ) : (
      <select name={field} className={styles.variants} aria-label={`Which ${first.name}`}>
        {variants.map((variant) => (
          <option
            key={variant.variantId}
            value={variant.variantId}
            disabled={variant.available === 0}
          >
            {describe(variant)}
          </option>
        ))}
      </select>
    );
  const soldOut = variants.every(({ available }) => available === 0);
  return (
    <Row variant={first} detail={detail}>
      <RedrawButton
        name="add"
        value={field}
        aria-label={
          soldOut ? undefined : `${verb} ${variants.length > 1 ? first.name : fullName(first)}`
        }
        disabled={soldOut}
      >
        {soldOut ? "Sold out" : verb}
      </RedrawButton>
    </Row>
  );
}

function Found({ picker, suggestions = "Best sellers" }: Omit<Props, "field">) {
  const { search, found, swapping } = picker;
  if (found.length === 0) return search && <p role="status">No products found.</p>;

  const unasked = swapping ? "The same product" : suggestions;
  return (
    <div>
      <h2 className="eyebrow">{search ? "Found" : unasked}</h2>
      <ul>
        {found.map((variants) => (
          <Product
            key={variants[0]?.variantId}
            variants={variants}
            verb={swapping ? "Choose" : "Add"}
          />
        ))}
      </ul>
    </div>
  );
}

function Chosen({ field, picker: { chosen }, canSwap, chosenTitle, hasOwnTotal }: Props) {
  const subtotal = sum(chosen.map((line) => line.price * line.quantity));
  // A form that was refused may hold other quantities than these.
  const isStale = useActionData() !== undefined;
  return (
    <div>
      <h2 className="eyebrow">{chosenTitle ?? "In this order"}</h2>
      <ul>
        {chosen.map((line) => (
          <Row
            key={line.variantId}
            variant={line}
            detail={<p className="muted">{describe(line)}</p>}
          >
            <div className={styles.units}>
              <Field
                field={field(unitsField(line.variantId))}
                label={<span className="visually-hidden">{`Quantity of ${fullName(line)}`}</span>}
                type="number"
                inputMode="numeric"
                min={0}
              />
              {canSwap && (
                <RedrawButton
                  name="swap"
                  value={line.variantId}
                  aria-label={`Swap ${fullName(line)}`}
                >
                  Swap
                </RedrawButton>
              )}
              <RedrawButton
                variant="quiet"
                name="remove"
                value={line.variantId}
                aria-label={`Remove ${fullName(line)}`}
              >
                Remove
              </RedrawButton>
            </div>
          </Row>
        ))}
      </ul>
      {!hasOwnTotal && (
        <div className={styles.subtotal}>
          <strong>{isStale ? "" : `Items: ${formatNaira(subtotal)}`}</strong>
          <RedrawButton variant="quiet">Add up again</RedrawButton>
        </div>
      )}
    </div>
  );
}

interface Props {
  field: FieldAt;
  picker: ItemChoice;
  /** Heads what is on offer before a search. */
  suggestions?: string;
  chosenTitle?: string;
  canSwap?: boolean;
  label?: string;
  /** For a scanner, on a page that loads again after each scan. */
  isFocused?: boolean;
  /** The screen shows a whole total, so the items' sum is left out. */
  hasOwnTotal?: boolean;
  /** More to choose from. */
  children?: ReactNode;
}

/** Search is the form's first button, so Enter never saves what is half typed. */
export function ItemPicker(props: Props) {
  const { field, picker, isFocused, children } = props;
  const { swapping } = picker;
  const label = swapping ? `Swap ${fullName(swapping)} for` : (props.label ?? "Find a product");
  return (
    <>
      <div className={styles.search}>
        <Field
          field={field("search")}
          label={label}
          type="search"
          autoComplete="off"
          // eslint-disable-next-line jsx-a11y/no-autofocus -- the next scan must find the field
          autoFocus={isFocused}
        />
        <RedrawButton name="find">Search</RedrawButton>
      </div>
      {swapping && (
        <div>
          <input type="hidden" name="swapping" value={swapping.variantId} />
          <RedrawButton variant="quiet" name="swap" value="">
            Keep it
          </RedrawButton>
        </div>
      )}
      <Found {...props} />
      {children}
      {picker.chosen.length > 0 && <Chosen {...props} />}
    </>
  );
}
