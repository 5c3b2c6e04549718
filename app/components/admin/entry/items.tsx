import type { ComponentProps, ReactNode } from "react";
import { describeChoice, nameWithChoice } from "~/lib/catalogue/products";
import { formatNaira, sum } from "~/lib/money";
import { unitsField, type VariantSummary } from "~/lib/orders/entry";
import type { FieldAt } from "../../forms/field-at";
import { Field } from "../../forms/fields";
import { Button } from "../../ui/button";
import { Picture } from "../../ui/picture";
import { Panel } from "../page";
import styles from "./items.module.css";

/** Draws the screen again with all that has been typed, and places nothing. */
function RedrawButton(button: ComponentProps<typeof Button>) {
  return <Button type="submit" formMethod="get" variant="secondary" small {...button} />;
}

const fullName = ({ name, choice }: VariantSummary) => nameWithChoice(name, choice);

function describe({ choice, price, available }: VariantSummary): string {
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

function Product({ variants }: { variants: VariantSummary[] }) {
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
        aria-label={soldOut ? undefined : `Add ${first.name}`}
        disabled={soldOut}
      >
        {soldOut ? "Sold out" : "Add"}
      </RedrawButton>
    </Row>
  );
}

function Found({ search, found }: Pick<Props, "search" | "found">) {
  if (found.length === 0) return search && <p role="status">No products found.</p>;
  return (
    <div>
      <h3 className="eyebrow">{search ? "Found" : "Best sellers"}</h3>
      <ul>
        {found.map((variants) => (
          <Product key={variants[0]?.variantId} variants={variants} />
        ))}
      </ul>
    </div>
  );
}

function Chosen({ field, chosen }: Pick<Props, "field" | "chosen">) {
  const subtotal = sum(chosen.map((line) => line.price * line.quantity));
  return (
    <div>
      <h3 className="eyebrow">In this order</h3>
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
      <div className={styles.subtotal}>
        <strong>{`Items: ${formatNaira(subtotal)}`}</strong>
        <RedrawButton variant="quiet">Add up again</RedrawButton>
      </div>
    </div>
  );
}

interface Props {
  field: FieldAt;
  chosen: (VariantSummary & { quantity: number })[];
  search: string;
  found: VariantSummary[][];
}

/** Search is the form's first button, so Enter never places an order that is half typed. */
export function ItemsPanel({ field, chosen, search, found }: Props) {
  return (
    <Panel title="Items">
      <div className={styles.search}>
        <Field field={field("search")} label="Find a product" type="search" autoComplete="off" />
        <RedrawButton>Search</RedrawButton>
      </div>
      <Found search={search} found={found} />
      {chosen.length > 0 && <Chosen field={field} chosen={chosen} />}
    </Panel>
  );
}
